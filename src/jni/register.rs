//! Binds the entry points to the native methods of `aimcast.raw.Native`, with `RegisterNatives`.
//!
//! Nothing is stored here, so any class loader may load the library again.

use jni_sys::{JNIEnv, jclass, jint};

use super::entries::METHODS;

/// Defines `METHODS` from each entry point's name and the JVM's descriptor of its signature.
macro_rules! methods {
    ($($name:ident: $descriptor:literal,)+) => {
        pub(super) const METHODS: &[jni_sys::JNINativeMethod] = &[$(jni_sys::JNINativeMethod {
            name: concat!(stringify!($name), "\0").as_ptr().cast_mut().cast(),
            signature: $descriptor.as_ptr().cast_mut(),
            fnPtr: $name as *mut std::ffi::c_void,
        }),+];
    };
}
pub(super) use methods;

/// The one native method that the JVM finds by its name. It registers all of them.
///
/// It throws nothing: the jar reports a library of another release, by its fingerprint.
///
/// # Safety
/// `env` is the calling thread's, and `class` is a reference to a class.
#[unsafe(export_name = "Java_aimcast_raw_Native_bind")]
pub(super) unsafe extern "system" fn bind(env: *mut JNIEnv, class: jclass) {
    // SAFETY: the table's strings are terminated, and each descriptor is generated along with its entry point.
    unsafe {
        let jni = &(**env).v1_1;
        (jni.RegisterNatives)(env, class, METHODS.as_ptr(), METHODS.len() as jint);
        (jni.ExceptionClear)(env);
    }
}
