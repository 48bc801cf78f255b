//! Holds the wrapper to members.expected, the list of its released declarations. Additions pass, and running this
//! with `AIMCAST_FREEZE` set adds them to the list.

use std::collections::BTreeSet;
use std::fs;

use aimcast_tools::cc;

/// A namespace or a class, with the name that users know it by. That is `None` for one that is not theirs.
struct Scope {
    name: Option<String>,
    is_public: bool,
}

impl Scope {
    /// The scope that `head` opens within `outer`, or `None` if it is the head of a function.
    fn opened_by(head: &str, outer: &Scope) -> Option<Self> {
        let mut words = head.split(' ').skip_while(|word| !["namespace", "class", "struct"].contains(word));
        let (keyword, name) = (words.next()?, words.find(|word| !word.starts_with("[["))?);
        let name = match name {
            "detail" => None,
            "Owned" => Some("Shape, Entity"),
            // Each topic's methods are in a base class of `World`.
            _ if name == "WorldOwner" || name.ends_with("Calls") => Some("World"),
            _ => outer.name.is_some().then_some(name),
        };
        Some(Self { name: name.map(String::from), is_public: keyword != "class" })
    }
}

/// Each public declaration in `source`, on one line and without its body, after the name of its scope.
fn declarations(source: &str) -> BTreeSet<String> {
    let lines = source.lines().filter(|line| !line.starts_with('#'));
    let code = Vec::from_iter(lines.map(|line| line.split("//").next().unwrap())).join(" ");
    let mut scopes = vec![Scope { name: Some(String::new()), is_public: true }];
    let (mut found, mut text, mut parentheses, mut body_depth) = (BTreeSet::new(), String::new(), 0, 0);
    for character in code.chars() {
        let step = |open, close| i32::from(character == open) - i32::from(character == close);
        if body_depth > 0 {
            body_depth += step('{', '}');
            continue;
        }
        parentheses += step('(', ')');
        if parentheses > 0 || !"{};".contains(character) {
            text.push(character);
            if ["public:", "protected:", "private:"].contains(&text.trim()) {
                scopes.last_mut().unwrap().is_public = std::mem::take(&mut text).trim() == "public:";
            }
            continue;
        }
        let head = Vec::from_iter(std::mem::take(&mut text).split_whitespace()).join(" ");
        let scope = scopes.last().unwrap();
        if character == '}' {
            scopes.pop();
        } else if let Some(inner) = Scope::opened_by(&head, scope).filter(|_| character == '{') {
            scopes.push(inner);
        } else {
            body_depth = step('{', '}');
            let signature = head.split(" : ").next().unwrap().replace("WorldOwner", "World");
            let is_member = scope.is_public && !signature.is_empty() && !signature.contains("Calls::");
            found
                .extend(scope.name.as_ref().filter(|_| is_member).map(|name| format!("{name}: {signature}")));
        }
    }
    found
}

#[test]
fn the_wrapper_keeps_every_released_member() {
    let paths = fs::read_dir(cc::root().join("bindings/cpp")).unwrap().map(|entry| entry.unwrap().path());
    let headers = paths.filter(|path| path.extension().is_some_and(|extension| extension == "hpp"));
    let today =
        BTreeSet::from_iter(headers.flat_map(|path| declarations(&fs::read_to_string(path).unwrap())));
    let list = cc::root().join("tests/hosts/cpp/members.expected");
    let released = BTreeSet::from_iter(fs::read_to_string(&list).unwrap().lines().map(String::from));
    let lost = &released - &today;
    assert!(lost.is_empty(), "the wrapper has changed or removed {lost:#?}");
    if std::env::var_os("AIMCAST_FREEZE").is_some() {
        fs::write(list, today.iter().map(|member| format!("{member}\n")).collect::<String>()).unwrap();
    }
}

#[test]
fn only_what_users_can_name_is_listed() {
    let source = "namespace aimcast { namespace detail { void hidden() {}
        class BlockCalls : public WorldOwner { int secret; public: Status get(Span<T> a = {}) const { if (a) {} } }; }
        struct Options { int *sight = nullptr; }; }";
    let wanted = ["Options: int *sight = nullptr", "World: Status get(Span<T> a = {}) const"];
    assert_eq!(declarations(source), wanted.map(String::from).into());
}
