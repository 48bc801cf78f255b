//! Lays the header out by topic. cbindgen writes each declaration and the frame; this file only orders them.

use std::collections::BTreeSet;
use std::mem;

use cbindgen::ir::{self, ItemContainer};
use cbindgen::{Bindings, Config};

use super::model::{Api, Topic, Variable};

const RULE: &str = "// ---------------------------------------------------------------------------------------------------------------------";
const OPEN_EXTERN_C: &str = "\n#ifdef __cplusplus\nextern \"C\" {\n#endif\n";
const CLOSE_EXTERN_C: &str = "\n#ifdef __cplusplus\n}  // extern \"C\"\n#endif";

pub fn write(mut bindings: Bindings, api: &Api) -> String {
    let mut frame = bindings.config.clone();
    bindings.config = Config { header: None, include_guard: None, sys_includes: vec![], ..frame.clone() };
    let mut writer = Writer {
        api,
        constants: mem::take(&mut bindings.constants),
        types: mem::take(&mut bindings.items),
        functions: mem::take(&mut bindings.functions),
        bindings,
        text: OPEN_EXTERN_C.into(),
        defined: BTreeSet::new(),
        announced: BTreeSet::new(),
        family: None,
    };

    let mut contents = String::from("\n//\n// Contents");
    for (number, topic) in (1..).zip(&api.topics) {
        contents += &format!("\n//   {number:2}. {}", topic.title);
        writer.text += &format!("\n{RULE}\n// {number}. {}\n{RULE}\n", topic.title);
        writer.family = None;
        topic.items.iter().for_each(|name| writer.declare(name, topic));
    }

    frame.header = Some(frame.header.unwrap_or_default() + &contents);
    frame.after_includes = Some(writer.text + CLOSE_EXTERN_C);
    writer.bindings.config = frame;
    render(&writer.bindings)
}

fn render(bindings: &Bindings) -> String {
    let mut bytes = Vec::new();
    bindings.write(&mut bytes);
    String::from_utf8(bytes).expect("cbindgen writes UTF-8")
}

/// Refills each paragraph that has a line too long for the header. cbindgen would leave it, and put each parameter of
/// the function below it on a line of its own.
fn fit(comment: &mut ir::Documentation, indent: &str) {
    let width = RULE.len() - indent.len() - "//".len();
    let refill = |paragraph: &[String]| {
        if paragraph.iter().all(|line| line.len() <= width) {
            return paragraph.to_vec();
        }
        let mut lines: Vec<String> = Vec::new();
        for word in paragraph.concat().split_whitespace() {
            match lines.last_mut().filter(|line| line.len() + 1 + word.len() <= width) {
                Some(line) => *line += &format!(" {word}"),
                None => lines.push(format!(" {word}")),
            }
        }
        lines
    };
    let paragraphs: Vec<_> = comment.doc_comment.split(String::is_empty).map(refill).collect();
    comment.doc_comment = paragraphs.join(&String::new());
}

struct Writer<'a> {
    api: &'a Api,
    constants: Vec<ir::Constant>,
    types: Vec<ItemContainer>,
    functions: Vec<ir::Function>,
    /// Holds one declaration at a time, for cbindgen to write.
    bindings: Bindings,
    text: String,
    defined: BTreeSet<&'a str>,
    /// The structs that have had a forward declaration.
    announced: BTreeSet<&'a str>,
    /// If the last declaration was a constant, what it shares with others that may follow it with no blank line.
    family: Option<&'a str>,
}

impl<'a> Writer<'a> {
    /// Writes a declaration, after whatever C needs to have seen first.
    fn declare(&mut self, name: &'a str, topic: &Topic) {
        if !self.defined.insert(name) {
            return;
        }
        let api = self.api;
        let fields =
            api.find_struct(name).into_iter().flat_map(|item| &item.fields).map(|field| &field.variable);
        let function = api.find_function(name);
        for variable in fields.chain(function.into_iter().flat_map(|function| &function.parameters)) {
            self.introduce_type(variable, topic);
        }
        let family = self.family_of(name);
        if family.is_none() || family != self.family {
            self.text.push('\n');
        }
        self.family = family;
        let declaration = self.declaration(name);
        self.text += &declaration;
    }

    /// A pointer to a later topic's struct needs only a forward declaration, which leaves the struct in its topic.
    fn introduce_type(&mut self, variable: &'a Variable, topic: &Topic) {
        let name = variable.r#type.as_str();
        if let Some(item) = self.api.find_struct(name) {
            if variable.pointer.is_none() || item.about.topic == topic.title {
                self.declare(name, topic);
            } else if !self.defined.contains(name) && self.announced.insert(name) {
                self.text += &format!("\nstruct {name};  // Defined under \"{}\".\n", item.about.topic);
                self.family = None;
            }
        } else if self.api.find_alias(name).is_some() {
            self.declare(name, topic);
        }
    }

    /// A constant's alias, as for the statuses, or else the word after `AIMCAST_`.
    fn family_of(&self, name: &'a str) -> Option<&'a str> {
        let constant = self.api.constants.iter().find(|constant| constant.about.name == name)?;
        let alias = self.api.find_alias(&constant.r#type);
        alias.map(|alias| alias.about.name.as_str()).or(name.split('_').nth(1))
    }

    fn declaration(&mut self, name: &str) -> String {
        let one = &mut self.bindings;
        one.constants = self.constants.extract_if(.., |item| item.path.name() == name).collect();
        one.items = self.types.extract_if(.., |item| item.deref().name() == name).collect();
        one.functions = self.functions.extract_if(.., |item| item.path.name() == name).collect();
        one.constants.iter_mut().for_each(|item| fit(&mut item.documentation, ""));
        one.functions.iter_mut().for_each(|item| fit(&mut item.documentation, ""));
        if let [ItemContainer::Struct(item)] = one.items.as_mut_slice() {
            let is_fixed = self.api.find_struct(name).is_some_and(|described| !described.may_grow);
            if is_fixed && !item.documentation.doc_comment.concat().contains("never grows") {
                item.documentation.doc_comment.push(" This struct never grows.".into());
            }
            fit(&mut item.documentation, "");
            item.fields.iter_mut().for_each(|field| fit(&mut field.documentation, "    "));
        }
        let text = render(one);
        (one.constants, one.items, one.functions) = Default::default();
        text
    }
}
