"""Decides how each C function looks from Java, and writes both halves of its native method.

    a number or a handle                    int, long or double
    a size                                  nothing: the entry point passes sizeof
    a point, cell, ray or grid to read      its numbers, one by one
    a number or an AimcastCount to write    the method's value
    any other pointer                       an array, whose length is checked against its count
"""

from dataclasses import dataclass, field

from api import Api, Function, Variable
from text import camel

# Each C scalar as Java's type, Rust's type, and Rust's type for the element of a Java array.
SCALARS = {
    "char": ("byte", "std::ffi::c_char", "i8"),
    "uint8_t": ("byte", "u8", "i8"),
    "uint16_t": ("short", "u16", "i16"),
    "int32_t": ("int", "i32", "i32"),
    "uint32_t": ("int", "u32", "i32"),
    "int64_t": ("long", "i64", "i64"),
    "uint64_t": ("long", "u64", "i64"),
    "size_t": ("long", "usize", "i64"),
    "double": ("double", "f64", "f64"),
}
DESCRIPTORS = {"void": "V", "byte": "B", "short": "S", "int": "I", "long": "J", "double": "D"}
SPELLED_OUT = {"AimcastVec2", "AimcastVec3", "AimcastCell", "AimcastBox", "AimcastRay", "AimcastPixelRect"}


@dataclass
class Method:
    api: Api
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
        self.arguments = [self.argument(parameter) for parameter in self.function.parameters]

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
        fields = self.api.structs[type_].fields
        values = ", ".join(f"{each.name}: {self.spell_out(f'{name}_{each.name}', each.type)}" for each in fields)
        return f"{type_} {{ {values} }}"

    def declare_array(self, parameter: Variable) -> None:
        """A struct that is all of one type for ever goes in an array of that type, and any other in bytes."""
        leaves = self.api.leaves(parameter.type)
        struct = self.api.structs.get(parameter.type)
        is_uniform = len(leaves) == 1 and leaves <= SCALARS.keys() and not (struct and struct.may_grow)
        java_type, _, element = SCALARS[leaves.pop() if is_uniform else "char"]
        self.declare(parameter.name, f"{java_type}[]", f"Array<{element}>")

    def returns(self, name: str, java_type: str, rust_type: str, value: str) -> str:
        self.statements.append(f"let mut {name} = Default::default();")
        self.java_type, self.rust_type, self.value = java_type, rust_type, value
        return f"&mut {name}"

    def argument(self, parameter: Variable) -> str:
        """Declares what the parameter needs, and returns the expression that the export is given."""
        name, type_, role, parameters = parameter.name, parameter.type, parameter.role, self.function.parameters
        if role == "size":
            return f"size_of::<{next(each.type for each in parameters if each.size == name)}>()"
        if role == "count":
            self.counts.append(f'let {name} = counted({name}, "{name}")?;')
            return self.declare(name, "int", "i32")
        if role == "value":
            return self.spell_out(name, type_)

        if role == "input" and not parameter.is_array and type_ in SPELLED_OUT:
            return "&" + self.spell_out(name, type_)
        if listed := next((each.name for each in parameters if each.filled == name), None):
            return self.returns(name, "long", "u64", f"call.listed({name}, {listed}.cast())")
        is_free_to_return = parameter is parameters[-1] and self.java_type == "void"
        if role == "output" and not parameter.is_array and type_ in SCALARS and is_free_to_return:
            return self.returns(name, *SCALARS[type_][:2], name)

        self.declare_array(parameter)
        count = parameter.count or parameter.length or 1
        wrapped = {
            "string": f'text({name}, "{name}")',
            "input": f'input({name}, {count}, "{name}")',
            "output": f'output({name}, {count}, "{name}")',
            "in_out": f'update({name}, "{name}")',
        }[role]
        if role == "in_out" and parameter.is_array:
            raise ValueError(f"{self.function.name}: src/jni cannot update the array '{name}' in place")
        self.statements.append(f"let {name} = call.{wrapped}?;")
        return name

    @property
    def java_result(self) -> str:
        return self.java_type if self.function.returns == "AimcastStatus" else "int"

    def java(self) -> str:
        return f"public static native {self.java_result} {self.name}({', '.join(self.java_parameters)});"

    def descriptor(self) -> str:
        """The signature as the JVM writes it, for RegisterNatives."""
        types = [parameter.split()[0] for parameter in self.java_parameters]
        codes = ["[" * type_.count("[]") + DESCRIPTORS[type_.removesuffix("[]")] for type_ in types]
        return f"({''.join(codes)}){DESCRIPTORS[self.java_result]}"

    def rust(self) -> list[str]:
        """The signature, then the statements."""
        called = f"{self.function.name}({', '.join(self.arguments)})"
        rust_type, outcome = self.rust_type, f"({called}, {self.value})"
        if self.function.returns != "AimcastStatus":
            rust_type, outcome = "i32", f"(AIMCAST_OK, {called} as i32)"
        signature = f"{self.name}({', '.join(['call', *self.rust_parameters])}) -> {rust_type}"
        return [signature, *self.counts, *self.statements, outcome]
