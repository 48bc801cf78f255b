//! Holds each parameter's role in include/aimcast.json to what the library does, by writing a C program from the roles
//! alone, as a binding's generator would. roles.h has the checks.

use crate::description::{Api, Function, Variable};
use crate::{cc, current, here};

/// Declares room for what `pointer` points to, and fills in an input from its `_init` function or from roles.h.
fn prepare(api: &Api, pointer: &Variable) -> String {
    let (name, kind) = (&pointer.name, &pointer.r#type);
    let length = pointer.length.max(if pointer.count.is_empty() { 1 } else { 4 });
    let mut code = format!("static {kind} {name}[{length}]; memset({name}, 0, sizeof {name});\n");
    if pointer.role == "string" {
        return format!("static {kind} {name}[] = \"stone\";\n");
    }
    if pointer.role == "output" {
        return code;
    }
    code += &format!("for (size_t i = 0; i < {length}; i++) {{\n");
    let init = api.find_struct(kind).map(|item| &item.init);
    if let Some(init) = api.functions.iter().find(|function| Some(&function.name) == init) {
        let argument = |each: &Variable| match each.role.as_str() {
            "output" => format!("&{name}[i]"),
            _ => value(init, each),
        };
        let arguments: Vec<_> = init.parameters.iter().map(argument).collect();
        code += &format!("OK({}({}));\n", init.name, arguments.join(", "));
    }
    code + &format!("make_valid(\"{kind}\", &{name}[i], i);\n}}\n")
}

/// The argument for a parameter that is no pointer.
fn value(function: &Function, parameter: &Variable) -> String {
    let sized = function.parameters.iter().find(|each| each.size == parameter.name);
    match (parameter.role.as_str(), parameter.r#type.as_str(), parameter.name.as_str()) {
        ("size", ..) => format!("sizeof({})", sized.unwrap().r#type),
        ("count", ..) => "4".into(),
        (_, "AimcastWorld", _) => "scene.world".into(),
        (_, "AimcastEntity", _) => "scene.entities[0]".into(),
        (_, _, "id" | "neighbor") => "STONE".into(),
        (_, _, "lock_point") => "AIMCAST_NO_LOCK_POINT".into(),
        (_, "double", _) => "0.5".into(),
        _ => "0".into(),
    }
}

/// One call in a fresh scene, with null for the parameter `missing`. It leaves its outcome in `status`.
fn call(api: &Api, function: &Function, missing: &str) -> String {
    let pointers = function.parameters.iter().filter(|each| each.is_pointer() && each.name != missing);
    let argument = |each: &Variable| match each.is_pointer() {
        true if each.name == missing => "NULL".into(),
        true => each.name.clone(),
        false => value(function, each),
    };
    let arguments: Vec<_> = function.parameters.iter().map(argument).collect();
    let buffers: String = pointers.map(|each| prepare(api, each)).collect();
    format!("renew_scene();\n{{\n{buffers}status = {}({});\n}}\n", function.name, arguments.join(", "))
}

#[test]
fn null_is_accepted_exactly_where_the_description_says() {
    let (api, mut code, mut count) = (Api::load(), String::new(), 0);
    for function in api.functions.iter().filter(|function| function.returns == "AimcastStatus") {
        code += &(call(&api, function, "") + "AS_USUAL();\n");
        // A section's indices may be null only with a palette of one, which tests/abi/v1 covers.
        for pointer in function.parameters.iter().filter(|each| each.is_pointer() && each.length == 0) {
            let check = if pointer.nullable { "NULL_IS_ACCEPTED" } else { "NULL_IS_REFUSED" };
            code += &call(&api, function, &pointer.name);
            code += &format!("{check}(\"{}\", \"{}\");\n", function.name, pointer.name);
            count += 1;
        }
    }
    let (source, checks) = (cc::scratch("roles.c"), here().join("roles.h"));
    let program = format!("#include {checks:?}\nint main(void) {{\n{code}return finish();\n}}\n");
    std::fs::write(&source, program).unwrap();
    assert_eq!(cc::run(&mut cc::program(&source, &current())), format!("{count} pointers\n"));
}

#[test]
fn every_struct_that_may_grow_is_passed_with_its_size() {
    let api = Api::load();
    let parameters = api.functions.iter().map(|function| (&function.name, &function.parameters));
    for (owner, variables) in parameters.chain(api.structs.iter().map(|item| (&item.name, &item.fields))) {
        for variable in variables {
            let name = &variable.name;
            if let Some(item) = api.find_struct(&variable.r#type).filter(|item| item.may_grow) {
                let holds_its_size = item.fields[0].name == "struct_size" && variable.role != "output";
                assert!(holds_its_size || !variable.size.is_empty(), "{owner}: {name} has no size");
            }
            let is_stray = variable.r#type == "size_t" && variable.role == "value";
            assert!(!is_stray, "{owner}: {name} is neither the count nor the size of any pointer");
        }
    }
}
