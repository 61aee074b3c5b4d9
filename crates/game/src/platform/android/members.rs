//! Every Java method that the game calls or overrides, from Rust or from smali. `cargo xtask apk`
//! compiles this file too, and checks the table against the activity and the platform's classes.

/// A method of a platform class.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Method {
    /// The class that declares it.
    pub class: &'static str,
    /// Its name, which is `<init>` for a constructor.
    pub name: &'static str,
    /// Its JNI signature.
    pub signature: &'static str,
}

macro_rules! methods {
    ($($class:literal { $($constant:ident = $name:literal $signature:literal;)* })*) => {
        $($(pub const $constant: Method =
            Method { class: $class, name: $name, signature: $signature };)*)*
        pub const ALL: &[Method] = &[$($($constant,)*)*];
    };
}

methods! {
    "android/app/Activity" {
        GET_WINDOW = "getWindow" "()Landroid/view/Window;";
        MOVE_TASK_TO_BACK = "moveTaskToBack" "(Z)Z";
        ON_ACTIVITY_RESULT = "onActivityResult" "(IILandroid/content/Intent;)V";
        START_ACTIVITY_FOR_RESULT = "startActivityForResult" "(Landroid/content/Intent;I)V";
    }
    "android/app/NativeActivity" {
        NEW_NATIVE_ACTIVITY = "<init>" "()V";
        ON_DESTROY = "onDestroy" "()V";
        ON_GLOBAL_LAYOUT = "onGlobalLayout" "()V";
    }
    "android/content/ContentResolver" {
        OPEN_INPUT_STREAM = "openInputStream" "(Landroid/net/Uri;)Ljava/io/InputStream;";
        OPEN_OUTPUT_STREAM = "openOutputStream"
            "(Landroid/net/Uri;Ljava/lang/String;)Ljava/io/OutputStream;";
        QUERY = "query"
            "(Landroid/net/Uri;[Ljava/lang/String;Ljava/lang/String;[Ljava/lang/String;\
             Ljava/lang/String;)Landroid/database/Cursor;";
    }
    "android/content/Context" {
        GET_CONTENT_RESOLVER = "getContentResolver" "()Landroid/content/ContentResolver;";
    }
    "android/content/Intent" {
        NEW_INTENT = "<init>" "(Ljava/lang/String;)V";
        ADD_CATEGORY = "addCategory" "(Ljava/lang/String;)Landroid/content/Intent;";
        GET_DATA = "getData" "()Landroid/net/Uri;";
        PUT_EXTRA = "putExtra" "(Ljava/lang/String;Ljava/lang/String;)Landroid/content/Intent;";
        SET_TYPE = "setType" "(Ljava/lang/String;)Landroid/content/Intent;";
    }
    "android/database/Cursor" {
        GET_COLUMN_INDEX = "getColumnIndexOrThrow" "(Ljava/lang/String;)I";
        GET_STRING = "getString" "(I)Ljava/lang/String;";
        MOVE_TO_FIRST = "moveToFirst" "()Z";
    }
    "android/view/View" {
        PERFORM_HAPTIC_FEEDBACK = "performHapticFeedback" "(I)Z";
    }
    "android/view/Window" {
        GET_DECOR_VIEW = "getDecorView" "()Landroid/view/View;";
    }
    "java/io/Closeable" {
        CLOSE = "close" "()V";
    }
    "java/io/InputStream" {
        READ = "read" "([B)I";
    }
    "java/io/OutputStream" {
        WRITE = "write" "([B)V";
    }
    "java/lang/System" {
        LOAD_LIBRARY = "loadLibrary" "(Ljava/lang/String;)V";
    }
    "java/lang/Throwable" {
        TO_STRING = "toString" "()Ljava/lang/String;";
    }
}
