//! Reaches every field of a request through its descriptor.

use prost_reflect::{DynamicMessage, FieldDescriptor, ReflectMessage, Value};

/// The way to a field. It leads through the first entry of each list.
#[derive(Clone)]
pub struct Field(Vec<FieldDescriptor>);

impl Field {
    /// The fields of `message`, set or not, and those of the messages that it holds.
    pub fn all_of(message: &DynamicMessage) -> Vec<Self> {
        let mut found = Vec::new();
        for field in message.descriptor().fields() {
            found.push(Self(vec![field.clone()]));
            let value = message.get_field(&field);
            let entry = value.as_list().map_or(Some(&*value), <[_]>::first);
            if let Some(inner) =
                entry.and_then(Value::as_message).filter(|_| message.has_field(&field))
            {
                let nested = Self::all_of(inner).into_iter();
                found.extend(nested.map(|rest| Self([vec![field.clone()], rest.0].concat())));
            }
        }
        found
    }

    pub fn descriptor(&self) -> &FieldDescriptor {
        self.0.last().unwrap()
    }

    /// As errors name it: `issue.criteria[0].id`.
    pub fn name(&self) -> String {
        let (last, outer) = self.0.split_last().unwrap();
        let step = |it: &FieldDescriptor| {
            format!("{}{}.", it.name(), if it.is_list() { "[0]" } else { "" })
        };
        outer.iter().map(step).collect::<String>() + last.name()
    }

    pub fn of<'a>(&self, mut message: &'a mut DynamicMessage) -> &'a mut Value {
        let (last, outer) = self.0.split_last().unwrap();
        for field in outer {
            let entry = match message.get_field_mut(field) {
                Value::List(entries) => &mut entries[0],
                value => value,
            };
            message = entry.as_message_mut().unwrap();
        }
        message.get_field_mut(last)
    }

    /// A list gets `value` as its only entry, unless `value` is a list itself.
    pub fn set(&self, message: &mut DynamicMessage, value: Value) {
        let wraps = self.descriptor().is_list() && value.as_list().is_none();
        *self.of(message) = if wraps { Value::List(vec![value]) } else { value };
    }
}
