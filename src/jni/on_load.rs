//! Binds the entry points of a jar that has been relocated, when the JVM loads the library.
//!
//! The class of the native methods then has no fixed name, so `aimcast.Loader` puts its name in a system property while
//! it loads the library. This is a feature of its own, because a program that links the static library may have its
//! own `JNI_OnLoad`.

use std::ffi::{CStr, c_void};
use std::ptr;

use jni_sys::{JNI_OK, JNI_VERSION_1_6, JNIEnv, JavaVM, jclass, jint, jvalue};

use super::register::bind;

const CLASS_PROPERTY: &CStr = c"aimcast.native.class";

/// Never fails the load: a JVM may want only the C functions, and the jar reports a library that does not match it.
#[unsafe(no_mangle)]
unsafe extern "system" fn JNI_OnLoad(vm: *mut JavaVM, _: *mut c_void) -> jint {
    let mut env: *mut JNIEnv = ptr::null_mut();
    // SAFETY: the JVM passed `vm`, and gives a valid `env` if it returns `JNI_OK`.
    unsafe {
        if ((**vm).v1_2.GetEnv)(vm, (&raw mut env).cast(), JNI_VERSION_1_6) == JNI_OK {
            match class_to_bind(env) {
                Some(class) => bind(env, class),
                None => ((**env).v1_2.ExceptionClear)(env),
            }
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
