//! Makes a shader's text smaller to download, for `build.rs`. It takes WGSL or GLSL that has no comments.
//!
//! Needless spaces go, and each function's parameters and variables are named `a`, `b`, `c` and so on. Such names
//! compress well, and they make a library's function the same text in every shader.

/// Returns the shader's top-level declarations, which can be joined with nothing between them.
pub fn minified(source: &str) -> Vec<String> {
    let source = without_spaces(source);
    let mut depth = 0;
    let ends_declaration = |mark| {
        depth += i32::from(mark == '{') - i32::from(mark == '}');
        depth == 0 && matches!(mark, ';' | '}')
    };
    source.split_inclusive(ends_declaration).map(with_short_names).collect()
}

fn is_in_word(mark: char) -> bool {
    mark.is_alphanumeric() || mark == '_'
}

/// A space stays between two words, and between two signs that would otherwise be one operator, as in `a - -b`.
fn without_spaces(source: &str) -> String {
    let mut text = String::new();
    for piece in source.split_whitespace() {
        let joins = |(last, next)| (is_in_word(last) && is_in_word(next)) || last == next;
        if text.chars().last().zip(piece.chars().next()).is_some_and(joins)
            && !text.ends_with(['(', ')', '}'])
        {
            text.push(' ');
        }
        text += piece;
    }
    text
}

/// Each token is a word or one other character.
fn tokens(mut text: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    while !text.is_empty() {
        let (token, rest) = text.split_at(text.find(|mark| !is_in_word(mark)).unwrap_or(text.len()).max(1));
        tokens.push(token);
        text = rest;
    }
    tokens
}

/// The names of a function's parameters and variables, in order. Any other declaration has none.
fn local_names<'a>(tokens: &[&'a str]) -> Vec<&'a str> {
    let Some(body) = tokens.iter().position(|&token| token == "{") else { return Vec::new() };
    let (is_wgsl, is_glsl) = (tokens.contains(&"fn"), tokens[body - 1] == ")");
    let mut names = Vec::new();
    for (at, window) in tokens.windows(4).enumerate() {
        let is_declared = match *window {
            ["let" | "var", " ", _, _] => is_wgsl,
            [_, _, _, ":"] => is_wgsl && at < body,
            ["return" | "else" | "inout" | "out", ..] => false,
            [_, " ", _, "=" | ";" | "," | ")" | "["] => is_glsl && !is_wgsl,
            _ => false,
        };
        if is_declared && window[2].starts_with(is_in_word) && !names.contains(&window[2]) {
            names.push(window[2]);
        }
    }
    names
}

/// If a function reads a global and also declares a variable of that name, the result doesn't compile. Rename the variable.
fn with_short_names(declaration: &str) -> String {
    let tokens = tokens(declaration);
    let locals = local_names(&tokens);
    let local_at = |at: usize| {
        let is_other = matches!(tokens[..at], [.., "." | "@"] | [.., "builtin" | "interpolate", "("])
            || tokens.get(at + 1) == Some(&"(");
        locals.iter().position(|&name| name == tokens[at]).filter(|_| !is_other)
    };
    let is_taken = |name: &str| {
        (0..tokens.len())
            .any(|at| tokens[at] == name && !tokens[..at].ends_with(&["."]) && local_at(at).is_none())
    };
    let letters = || ('a'..='z').chain('A'..='Z');
    let numbered = (0..).flat_map(|number| letters().map(move |letter| format!("{letter}{number}")));
    let all = letters().map(String::from).chain(numbered);
    let short: Vec<_> = all.filter(|name| !is_taken(name)).take(locals.len()).collect();
    (0..tokens.len()).map(|at| local_at(at).map_or(tokens[at], |index| &short[index])).collect()
}
