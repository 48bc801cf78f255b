"""Decides how each C function looks from Java, and writes both halves of its native method.

    a number or a handle                    int, long or double
    a size                                  nothing: the entry point passes sizeof
    a point, cell, ray or grid to read      its numbers, one by one
    a number or an AimcastCount to write    the method's value
    any other pointer                       an array, whose length is checked against its count
"""

from dataclasses import dataclass, field

from header import Function, Header, Variable

# Each C scalar as Java's type, Rust's type, and Rust's type for the element of a Java array.
SCALARS = {
    "char": ("byte", "std::ffi::c_char", "i8"),
    "uint16_t": ("short", "u16", "i16"),
    "int32_t": ("int", "i32", "i32"),
    "uint32_t": ("int", "u32", "i32"),
    "uint64_t": ("long", "u64", "i64"),
    "double": ("double", "f64", "f64"),
}
SPELLED_OUT = {"AimcastVec2", "AimcastVec3", "AimcastCell", "AimcastBox", "AimcastRay", "AimcastPixelRect"}

# The header gives these lengths only in its comments. Any other plural with no count stops the generator.
FIXED_LENGTHS = {("aimcast_section_load", "indices"): "AIMCAST_SECTION_CELLS as usize"}
SINGULARS = {"settings", "stats", "bounds", "half_extents", "is_blocked"}


def camel(name: str) -> str:
    first, *rest = name.split("_")
    return first + "".join(word.capitalize() for word in rest)


def is_size(parameter: Variable) -> bool:
    return parameter.type == "size_t" and parameter.name.split("_")[-1] == "size"


def is_count(parameter: Variable) -> bool:
    return parameter.type == "size_t" and not is_size(parameter)


@dataclass
class Method:
    header: Header
    function: Function
    java_parameters: list[str] = field(default_factory=list)
    rust_parameters: list[str] = field(default_factory=list)
    counts: list[str] = field(default_factory=list)
    statements: list[str] = field(default_factory=list)
    arguments: list[str] = field(default_factory=list)
    java_type: str = "void"
    rust_type: str = "()"
    value: str = "()"

    def __post_init__(self) -> None:
        for index, parameter in enumerate(self.function.parameters):
            self.arguments.append(self.argument(index, parameter))

    @property
    def name(self) -> str:
        return camel(self.function.name.removeprefix("aimcast_"))

    def declare(self, name: str, java_type: str, rust_type: str) -> str:
        self.java_parameters.append(f"{java_type} {camel(name)}")
        self.rust_parameters.append(f"{name}: {rust_type}")
        return name

    def spell_out(self, name: str, type_: str) -> str:
        if type_ in SCALARS:
            return self.declare(name, *SCALARS[type_][:2])
        fields = self.header.structs[type_].fields
        values = ", ".join(f"{each.name}: {self.spell_out(f'{name}_{each.name}', each.type)}" for each in fields)
        return f"{type_} {{ {values} }}"

    def count_of(self, index: int) -> str | None:
        """The count of the pointer at `index`, or None if it points to one item."""
        parameters = self.function.parameters
        name = parameters[index].name
        if index + 1 < len(parameters) and is_count(parameters[index + 1]):
            return parameters[index + 1].name
        if not name.endswith("s") or name in SINGULARS:
            return None
        if any(is_count(each) and each.name == "count" for each in parameters):
            return "count"
        if (self.function.name, name) in FIXED_LENGTHS:
            return FIXED_LENGTHS[self.function.name, name]
        raise ValueError(f"{self.function.name}: add '{name}' to FIXED_LENGTHS or SINGULARS")

    def declare_array(self, parameter: Variable) -> None:
        """A struct that is all of one type for ever goes in an array of that type, and any other in bytes."""
        leaves = self.header.leaves(parameter.type)
        struct = self.header.structs.get(parameter.type)
        is_uniform = len(leaves) == 1 and (struct is None or struct.never_grows)
        java_type, _, element = SCALARS[leaves.pop() if is_uniform else "char"]
        self.declare(parameter.name, f"{java_type}[]", f"Array<{element}>")

    def returns(self, name: str, java_type: str, rust_type: str, value: str) -> str:
        self.statements.append(f"let mut {name} = Default::default();")
        self.java_type, self.rust_type, self.value = java_type, rust_type, value
        return f"&mut {name}"

    def argument(self, index: int, parameter: Variable) -> str:
        name, type_ = parameter.name, parameter.type
        before, after = self.function.parameters[:index], self.function.parameters[index + 1:]
        if is_size(parameter):
            return f"size_of::<{[each for each in before if each.is_pointer][-1].type}>()"
        if is_count(parameter):
            self.counts.append(f'let {name} = counted({name}, "{name}")?;')
            return self.declare(name, "int", "i32")
        if not parameter.is_pointer:
            return self.spell_out(name, type_)

        count = self.count_of(index)
        if count is None and parameter.is_const and type_ in SPELLED_OUT:
            return "&" + self.spell_out(name, type_)
        if type_ == "AimcastCount":
            listed = before[[each.name for each in before].index("capacity") - 1].name
            return self.returns(name, "long", "u64", f"call.listed({name}, {listed}.cast())")
        if count is None and not parameter.is_const and type_ in SCALARS and not after:
            return self.returns(name, *SCALARS[type_][:2], name)

        self.declare_array(parameter)
        if parameter.is_const and type_ == "char":
            wrapped = f'text({name}, "{name}")'
        elif parameter.is_const:
            wrapped = f'input({name}, {count or 1}, "{name}")'
        elif count or (after and is_size(after[0])):
            wrapped = f'output({name}, {count or 1}, "{name}")'
        else:
            wrapped = f'update({name}, "{name}")'
        self.statements.append(f"let {name} = call.{wrapped}?;")
        return name

    def java(self) -> str:
        java_type = self.java_type if self.function.returns == "AimcastStatus" else "int"
        return f"public static native {java_type} {self.name}({', '.join(self.java_parameters)});"

    def rust(self) -> list[str]:
        """The signature, then the statements."""
        called = f"{self.function.name}({', '.join(self.arguments)})"
        rust_type, outcome = self.rust_type, f"({called}, {self.value})"
        if self.function.returns != "AimcastStatus":
            rust_type, outcome = "i32", f"(AIMCAST_OK, {called} as i32)"
        signature = f"{self.name}({', '.join(['call', *self.rust_parameters])}) -> {rust_type}"
        return [signature, *self.counts, *self.statements, outcome]
