//! The few JNI functions that the entry points use.

use std::marker::PhantomData;

use jni_sys::{JNIEnv, JNINativeInterface__1_1, jarray, jclass, jvalue};

use crate::base::error;
use crate::ffi::AimcastStatus;

/// The JNI interface of the calling thread. Only the JVM makes one, as an entry point's first argument.
#[repr(transparent)]
#[derive(Clone, Copy)]
pub struct Env(*mut JNIEnv);

/// The class `aimcast.raw.Native`, under whatever name it has. Only the JVM makes one, as the second argument.
#[repr(transparent)]
#[derive(Clone, Copy)]
pub struct NativeClass(jclass);

/// A Java array of `E`, or null. Only the JVM makes one, and it vouches for the type.
#[repr(transparent)]
#[derive(Clone, Copy)]
pub struct Array<E>(jarray, PhantomData<E>);

/// Copies the first `len` elements of an array, which has that many, to or from memory that holds them.
pub type Transfer = unsafe fn(env: Env, array: Array<()>, len: usize, memory: *mut u8);

/// The element of a primitive array.
pub trait Element: Copy {
    const READ: Transfer;
    const WRITE: Transfer;
}

macro_rules! elements {
    ($($element:ty: $get:ident, $set:ident;)+) => {$(
        impl Element for $element {
            // SAFETY: the contract of `Transfer`. No array is longer than `i32::MAX`.
            const READ: Transfer = |env, array, len, memory| unsafe {
                (env.functions().$get)(env.0, array.0, 0, len as i32, memory.cast())
            };
            // SAFETY: as above.
            const WRITE: Transfer = |env, array, len, memory| unsafe {
                (env.functions().$set)(env.0, array.0, 0, len as i32, memory.cast())
            };
        }
    )+};
}

elements! {
    i8: GetByteArrayRegion, SetByteArrayRegion;
    i16: GetShortArrayRegion, SetShortArrayRegion;
    i32: GetIntArrayRegion, SetIntArrayRegion;
    i64: GetLongArrayRegion, SetLongArrayRegion;
    f64: GetDoubleArrayRegion, SetDoubleArrayRegion;
}

impl<E> Array<E> {
    pub fn untyped(self) -> Array<()> {
        Array(self.0, PhantomData)
    }
}

impl Env {
    #[inline(always)]
    fn functions(&self) -> &JNINativeInterface__1_1 {
        // SAFETY: the JVM passed this pointer, and every version of JNI has the first one's functions.
        unsafe { &(**self.0).v1_1 }
    }

    /// `None` for null.
    #[inline(always)]
    pub fn len<E>(self, array: Array<E>) -> Option<usize> {
        // SAFETY: a reference that the JVM passed to this call, and not null.
        (!array.0.is_null()).then(|| unsafe { (self.functions().GetArrayLength)(self.0, array.0) } as usize)
    }

    /// Throws the thread's latest error. A step that fails leaves the JVM's own exception pending instead.
    #[cold]
    pub fn throw(self, native: NativeClass, status: AimcastStatus) {
        let (jni, env) = (self.functions(), self.0);
        // The message goes as bytes, because JNI's strings are not quite UTF-8.
        let message = error::latest_message();
        let (text, len) = (message.as_str().as_ptr(), message.as_str().len() as i32);
        // SAFETY: each reference is checked before it is used, and the arguments match the constructor's.
        unsafe {
            // The exception's class comes from a field, because relocating the jar changes its name.
            let field =
                (jni.GetStaticFieldID)(env, native.0, c"EXCEPTION".as_ptr(), c"Ljava/lang/Class;".as_ptr());
            if field.is_null() {
                return;
            }
            let class = (jni.GetStaticObjectField)(env, native.0, field);
            let constructor = (jni.GetMethodID)(env, class, c"<init>".as_ptr(), c"(I[B)V".as_ptr());
            if constructor.is_null() {
                return;
            }
            let bytes = (jni.NewByteArray)(env, len);
            if bytes.is_null() {
                return;
            }
            (jni.SetByteArrayRegion)(env, bytes, 0, len, text.cast());
            let arguments = [jvalue { i: status }, jvalue { l: bytes }];
            let exception = (jni.NewObjectA)(env, class, constructor, arguments.as_ptr());
            if !exception.is_null() {
                (jni.Throw)(env, exception);
            }
        }
    }
}
