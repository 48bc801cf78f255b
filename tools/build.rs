//! With the `shared-library` feature, lists the exports in the API description for `src/shared_library` to route.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    #[cfg(feature = "shared-library")]
    routes::write().expect("include/aimcast.json describes the exports");
}

#[cfg(feature = "shared-library")]
mod routes {
    use std::error::Error;
    use std::path::PathBuf;
    use std::{env, fs};

    use serde_json::Value;

    const DESCRIPTION: &str = "../include/aimcast.json";

    pub fn write() -> Result<(), Box<dyn Error>> {
        println!("cargo::rerun-if-changed={DESCRIPTION}");
        let api: Value = serde_json::from_str(&fs::read_to_string(DESCRIPTION)?)?;
        let routes: String = list(&api["functions"]).iter().map(route).collect();
        Ok(fs::write(
            PathBuf::from(env::var("OUT_DIR")?).join("exports.rs"),
            format!("route! {{\n{routes}}}\n"),
        )?)
    }

    /// An export is unsafe if it takes a pointer.
    fn route(function: &Value) -> String {
        let parameters = list(&function["parameters"]);
        let safety = if parameters.iter().any(|each| each["pointer"].is_string()) { "unsafe" } else { "" };
        let parameters: Vec<_> = parameters.iter().map(declaration).collect();
        let (name, result) = (text(&function["name"]), rust_type(&function["returns"]));
        format!("[{safety}] {name}({}) -> {result};\n", parameters.join(", "))
    }

    fn declaration(parameter: &Value) -> String {
        let pointer = match text(&parameter["pointer"]) {
            "const" => "*const ",
            "mutable" => "*mut ",
            _ => "",
        };
        format!("{}: {pointer}{}", text(&parameter["name"]), rust_type(&parameter["type"]))
    }

    fn rust_type(c_type: &Value) -> String {
        match text(c_type) {
            "size_t" => "usize".into(),
            "float" => "f32".into(),
            "double" => "f64".into(),
            name @ ("char" | "void") => format!("std::ffi::c_{name}"),
            name if name.starts_with("Aimcast") => name.into(),
            integer => integer.replace("uint", "u").replace("int", "i").replace("_t", ""),
        }
    }

    fn list(value: &Value) -> &[Value] {
        value.as_array().map_or(&[], Vec::as_slice)
    }

    fn text(value: &Value) -> &str {
        value.as_str().unwrap_or_default()
    }
}
