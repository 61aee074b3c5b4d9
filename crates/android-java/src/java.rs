//! Calling Java, with its exceptions turned into errors.

use jni::objects::{GlobalRef, JObject, JString, JValue, JValueOwned};
use jni::{JNIEnv, JavaVM};

use crate::members::{self, Method};

/// The error says what went wrong, in Java's words if it threw.
pub type Result<T> = std::result::Result<T, String>;

/// One thread's JNI environment. No exception is left pending when a method returns.
pub struct Java<'env, 'frame>(&'env mut JNIEnv<'frame>);

/// Runs `job` on this thread, and frees the references that it made.
pub fn with<T>(vm: &JavaVM, job: impl FnOnce(&mut Java) -> Result<T>) -> Result<T> {
    let outcome = vm.attach_current_thread().and_then(|mut env| {
        env.with_local_frame(32, |env| jni::errors::Result::Ok(job(&mut Java(env))))
    });
    outcome.map_err(|error| error.to_string())?
}

impl<'frame> Java<'_, 'frame> {
    /// Calls a method. A null `object` is an error.
    pub(crate) fn call(
        &mut self,
        object: &JObject,
        method: Method,
        arguments: &[JValue],
    ) -> Result<JValueOwned<'frame>> {
        self.catch(|env| env.call_method(object, method.name, method.signature, arguments))
    }

    /// Calls a method that returns an object.
    pub(crate) fn object(
        &mut self,
        object: &JObject,
        method: Method,
        arguments: &[JValue],
    ) -> Result<JObject<'frame>> {
        self.call(object, method, arguments)?.l().map_err(|error| error.to_string())
    }

    /// Calls a method that returns a `CharSequence`, or null.
    pub(crate) fn text(
        &mut self,
        object: &JObject,
        method: Method,
        arguments: &[JValue],
    ) -> Result<Option<String>> {
        let characters = self.object(object, method, arguments)?;
        if characters.is_null() {
            return Ok(None);
        }
        let string = self.object(&characters, members::TO_STRING, &[])?;
        self.catch(|env| Ok(Some(env.get_string(&string.into())?.into())))
    }

    /// Calls a static method that returns an object.
    pub(crate) fn static_object(
        &mut self,
        method: Method,
        arguments: &[JValue],
    ) -> Result<JObject<'frame>> {
        let Method { class, name, signature, .. } = method;
        self.catch(|env| env.call_static_method(class, name, signature, arguments)?.l())
    }

    /// A global reference to `object`, which stays valid after the current job ends.
    pub(crate) fn keep(&mut self, object: &JObject) -> Result<GlobalRef> {
        self.catch(|env| env.new_global_ref(object))
    }

    /// Calls a constructor.
    pub(crate) fn construct(
        &mut self,
        method: Method,
        arguments: &[JValue],
    ) -> Result<JObject<'frame>> {
        self.catch(|env| env.new_object(method.class, method.signature, arguments))
    }

    /// Copies text into Java.
    pub(crate) fn string(&mut self, text: &str) -> Result<JString<'frame>> {
        self.catch(|env| env.new_string(text))
    }

    /// Runs JNI calls, and clears and describes the exception if one throws.
    pub(crate) fn catch<T>(
        &mut self,
        calls: impl FnOnce(&mut JNIEnv<'frame>) -> jni::errors::Result<T>,
    ) -> Result<T> {
        calls(self.0).map_err(|error| self.take_exception().unwrap_or_else(|| error.to_string()))
    }

    fn take_exception(&mut self) -> Option<String> {
        let env = &mut *self.0;
        let exception = env.exception_occurred().ok().filter(|thrown| !thrown.is_null())?;
        env.exception_clear().ok()?;
        let Method { name, signature, .. } = members::TO_STRING;
        let words = env
            .call_method(exception, name, signature, &[])
            .and_then(|words| Ok(env.get_string(&words.l()?.into())?.into()));
        // Describing the exception may have thrown another.
        env.exception_clear().and(words).ok()
    }
}
