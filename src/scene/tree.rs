//! TOML and JSON as one tree whose values remember where they were written.

use jsonc_parser::common::Ranged;
use jsonc_parser::{CollectOptions, ParseOptions, ast};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::{Cause, SceneError, slips};

pub(crate) struct Node {
    /// The byte at which it starts.
    pub(crate) offset: usize,
    pub(crate) value: Value,
}

pub(crate) enum Value {
    Number(f64),
    Text(String),
    Switch(bool),
    List(Vec<Node>),
    Table(Vec<Entry>),
    /// JSON's null, which is the same as leaving the key out.
    Null,
    Date,
}

pub(crate) struct Entry {
    pub(crate) key: String,
    pub(crate) offset: usize,
    pub(crate) node: Node,
}

/// No TOML document starts with a brace or a slash, and no JSON scene with anything else.
pub(crate) fn parse(text: &str) -> Result<Node, SceneError> {
    let syntax = |language: &'static str, offset: usize, reason: String| {
        slips::near(text, offset)
            .unwrap_or_else(|| SceneError::at(text, offset, Cause::Syntax { language, reason }))
    };
    if text.trim_start().starts_with(['{', '/']) {
        // With commas optional, [1 -2] would be read as a guess.
        let options = ParseOptions { allow_missing_commas: false, ..ParseOptions::default() };
        let parsed = jsonc_parser::parse_to_ast(text, &CollectOptions::default(), &options)
            .map_err(|fault| syntax("JSON", fault.range().start, fault.kind().to_string()))?;
        Ok(parsed.value.map_or(Node { offset: 0, value: Value::Table(Vec::new()) }, from_json))
    } else {
        let table = DeTable::parse(text).map_err(|fault| {
            syntax("TOML", fault.span().map_or(0, |span| span.start), fault.message().to_owned())
        })?;
        Ok(from_toml(Spanned::new(0..0, DeValue::Table(table.into_inner()))))
    }
}

fn from_toml(value: Spanned<DeValue<'_>>) -> Node {
    let offset = value.span().start;
    let value = match value.into_inner() {
        DeValue::Integer(integer) => {
            let whole = i64::from_str_radix(integer.as_str(), integer.radix());
            Value::Number(whole.map_or(f64::INFINITY, |whole| whole as f64))
        }
        DeValue::Float(float) => Value::Number(float.as_str().parse().unwrap_or(f64::NAN)),
        DeValue::String(text) => Value::Text(text.into_owned()),
        DeValue::Boolean(on) => Value::Switch(on),
        DeValue::Datetime(_) => Value::Date,
        DeValue::Array(items) => Value::List(items.into_iter().map(from_toml).collect()),
        DeValue::Table(table) => {
            let entries = table.into_iter().map(|(key, value)| Entry {
                offset: key.span().start,
                key: key.into_inner().into_owned(),
                node: from_toml(value),
            });
            Value::Table(entries.collect())
        }
    };
    Node { offset, value }
}

fn from_json(value: ast::Value<'_>) -> Node {
    let offset = value.start();
    let value = match value {
        ast::Value::NumberLit(number) => Value::Number(number.value.parse().unwrap_or(f64::NAN)),
        ast::Value::StringLit(text) => Value::Text(text.value.into_owned()),
        ast::Value::BooleanLit(switch) => Value::Switch(switch.value),
        ast::Value::NullKeyword(_) => Value::Null,
        ast::Value::Array(array) => {
            Value::List(array.elements.into_iter().map(from_json).collect())
        }
        ast::Value::Object(object) => {
            let entries = object.properties.into_iter().map(|property| Entry {
                offset: property.range.start,
                key: property.name.into_string(),
                node: from_json(property.value),
            });
            Value::Table(entries.collect())
        }
    };
    Node { offset, value }
}
