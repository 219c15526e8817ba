//! Joins a script with the modules that it imports, with no need for Node.
//!
//! It is enough for our own files, which import by name from relative paths, with no circles, and
//! export only functions and constants. Each module keeps a scope of its own. An imported `.ftl` file
//! is compiled to JavaScript, in the language of the edition. An import that names nothing is left for the browser to fetch.

use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use oxc_allocator::Allocator;
use oxc_ast::ast::{ImportDeclarationSpecifier, Statement};
use oxc_parser::Parser;
use oxc_span::{GetSpan, SourceType};
use plainsight_words::pseudo;
use serde_json::json;

use crate::{edition::Edition, pages, source};

#[derive(Default)]
pub struct Joined<'a> {
    edition: Edition<'a>,
    code: String,
    /// The modules that are in it. The constant `module0` holds the exports of the first, and so on.
    files: Vec<PathBuf>,
    /// What the script itself exports, with commas between.
    exports: String,
}

impl<'a> Joined<'a> {
    /// Also fills in the constants that any script may use.
    pub fn read(path: &str, edition: Edition<'a>) -> Result<Self> {
        let mut joined = Self { edition, ..Self::default() };
        let (body, exports) = joined.link(Path::new(path), &[])?;
        let code = (joined.code + &body)
            .replace("__LANGUAGE__", &json!(edition.code()).to_string())
            .replace("__PAGES__", &json!(pages::folders()).to_string());
        Ok(Self { code, exports, ..joined })
    }

    /// Adds the modules that a file needs. Returns the file's own code, and the names that it exports.
    fn link(&mut self, path: &Path, importers: &[&Path]) -> Result<(String, String)> {
        ensure!(!importers.contains(&path), "{path:?} imports itself, by way of {importers:?}");
        let (text, allocator) = (javascript(path, self.edition)?, Allocator::default());
        let parsed = Parser::new(&allocator, &text, SourceType::mjs()).parse();
        ensure!(
            parsed.diagnostics.is_empty(),
            "bad JavaScript in {path:?}: {:?}",
            parsed.diagnostics
        );

        let (mut body, mut exports) = (String::new(), Vec::new());
        for statement in &parsed.program.body {
            let mut code = statement.span().source_text(&text);
            if let Statement::ImportDeclaration(import) = statement
                && let Some(specifiers) = &import.specifiers
            {
                let file = resolve(path, import.source.value.as_str());
                let index = self.import(file, &[importers, &[path]].concat())?;
                for specifier in specifiers {
                    let ImportDeclarationSpecifier::ImportSpecifier(it) = specifier else {
                        bail!("{path:?} must import by name: {code}");
                    };
                    body += &format!("const {}=module{index}.{};\n", it.local.name, it.imported);
                }
                continue;
            }
            if let Some(declaration) = code.strip_prefix("export ") {
                let mut words = declaration.split(|c: char| !c.is_alphanumeric() && c != '_');
                let name = words.find(|word| !["async", "function", "const"].contains(word));
                exports.push(name.with_context(|| format!("no name in `{code}`"))?);
                code = declaration;
            }
            body.extend([code, "\n"]);
        }
        Ok((body, exports.join(",")))
    }

    /// Adds a module unless it is already there, and returns its index.
    fn import(&mut self, file: PathBuf, importers: &[&Path]) -> Result<usize> {
        if let Some(index) = self.files.iter().position(|known| *known == file) {
            return Ok(index);
        }
        let (body, exports) = self.link(&file, importers)?;
        let index = self.files.len();
        self.code += &format!("const module{index}=(()=>{{{body}return {{{exports}}}}})();\n");
        self.files.push(file);
        Ok(index)
    }

    pub fn module(&self) -> String {
        format!("{}export {{{}}};", self.code, self.exports)
    }

    /// An expression that runs it, and whose value is an object of its exports.
    pub fn expression(&self) -> String {
        format!("(()=>{{'use strict';{}return {{{}}}}})()", self.code, self.exports)
    }
}

/// The file that an import names, spelt the same way whichever file imports it.
fn resolve(importer: &Path, relative: &str) -> PathBuf {
    let mut path = PathBuf::new();
    for part in importer.with_file_name(relative).components() {
        if part == Component::ParentDir {
            path.pop();
        } else {
            path.push(part);
        }
    }
    path
}

/// A script's text, or a compiled catalogue.
fn javascript(path: &Path, edition: Edition) -> Result<String> {
    if path.extension().is_none_or(|it| it != "ftl") {
        return source(&path.to_string_lossy());
    }
    let locale = edition.0.map(|it| it.locale());
    Ok(plainsight_catalogue::to_javascript(&edition.catalogue(path)?, locale.as_ref(), &|words| {
        let mut spelt = String::new();
        pseudo::push(words, &mut spelt);
        spelt
    }))
}

#[cfg(test)]
mod tests {
    use super::{Edition, Joined, pseudo};

    #[test]
    fn a_module_is_joined_once_by_whatever_path_it_is_imported() {
        let script =
            Joined::read("web/site/builder/index.js", Edition::default()).unwrap().module();
        assert_eq!(script.matches("function make(").count(), 1);
        // The site's catalogue and the extras' have the same file name.
        assert_eq!(script.matches("const words = {").count(), 2);
    }

    #[test]
    fn a_script_speaks_the_pseudo_language_when_the_build_does() {
        let script =
            pseudo::during(|| Joined::read("web/loader/extras/index.js", Edition::default()))
                .unwrap()
                .module();
        assert!(script.contains("`Çöþý ļîñķ`") && !script.contains("Copy link"));
    }
}
