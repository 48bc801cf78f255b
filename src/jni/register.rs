//! Binds the entry points with `RegisterNatives` when the JVM loads the library.
//!
//! Plugins relocate the jar, so the class of the native methods has no fixed name. `aimcast.Loader` puts its name in a
//! system property while it loads the library. Nothing is stored here, so any class loader may load it again.

use std::ffi::{CStr, c_void};
use std::ptr;

use jni_sys::{JNI_OK, JNI_VERSION_1_6, JNIEnv, JavaVM, jclass, jint, jvalue};

use super::entries::METHODS;

const CLASS_PROPERTY: &CStr = c"aimcast.native.class";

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

/// Never fails the load: a JVM may want only the C functions, and the jar reports a library that does not match it.
#[unsafe(no_mangle)]
unsafe extern "system" fn JNI_OnLoad(vm: *mut JavaVM, _: *mut c_void) -> jint {
    let mut env: *mut JNIEnv = ptr::null_mut();
    // SAFETY: the JVM passed `vm`, and gives a valid `env` if it returns `JNI_OK`. The table's strings are terminated,
    // and each descriptor is generated along with the entry point that it describes.
    unsafe {
        if ((**vm).v1_2.GetEnv)(vm, (&raw mut env).cast(), JNI_VERSION_1_6) == JNI_OK {
            let jni = &(**env).v1_2;
            if let Some(class) = class_to_bind(env) {
                (jni.RegisterNatives)(env, class, METHODS.as_ptr(), METHODS.len() as jint);
            }
            (jni.ExceptionClear)(env);
        }
    }
    JNI_VERSION_1_6
}

/// The class that the property names. Within `JNI_OnLoad`, `FindClass` uses the class loader that is loading the library.
///
/// # Safety
/// `env` is the calling thread's.
unsafe fn class_to_bind(env: *mut JNIEnv) -> Option<jclass> {
    fn present<T>(pointer: *mut T) -> Option<*mut T> {
        (!pointer.is_null()).then_some(pointer)
    }
    // SAFETY: each result is checked before it is used, and the argument matches the method's descriptor.
    unsafe {
        let jni = &(**env).v1_2;
        let system = present((jni.FindClass)(env, c"java/lang/System".as_ptr()))?;
        let descriptor = c"(Ljava/lang/String;)Ljava/lang/String;";
        let get_property =
            present((jni.GetStaticMethodID)(env, system, c"getProperty".as_ptr(), descriptor.as_ptr()))?;
        let key = present((jni.NewStringUTF)(env, CLASS_PROPERTY.as_ptr()))?;
        let value = (jni.CallStaticObjectMethodA)(env, system, get_property, &jvalue { l: key });
        if (jni.ExceptionCheck)(env) {
            return None;
        }
        let name = present((jni.GetStringUTFChars)(env, present(value)?, ptr::null_mut()).cast_mut())?;
        let class = (jni.FindClass)(env, name);
        (jni.ReleaseStringUTFChars)(env, value, name);
        present(class)
    }
}
