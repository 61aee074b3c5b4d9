<?xml version="1.0" encoding="utf-8"?>
<!-- `cargo xtask apk` adds the version and the API levels. -->
<manifest xmlns:android="http://schemas.android.com/apk/res/android" package="game.conicgolf">

    <uses-feature android:glEsVersion="0x00030000" android:required="true" />

    <!-- The library is compressed, which keeps the download small, so Android must unpack it. -->
    <application
        android:allowBackup="false"
        android:appCategory="game"
        android:extractNativeLibs="true"
        android:icon="@mipmap/icon"
        android:label="Conic Golf"
        android:theme="@style/Game">

        <!-- winit cannot survive a new activity, so there is one, and it takes each change itself. -->
        <activity
            android:name=".MainActivity"
            android:configChanges="colorMode|density|fontScale|keyboard|keyboardHidden|layoutDirection|locale|mcc|mnc|navigation|orientation|screenLayout|screenSize|smallestScreenSize|touchscreen|uiMode"
            android:exported="true"
            android:launchMode="singleTask">
            <meta-data android:name="android.app.lib_name" android:value="conic_golf" />
            <intent-filter>
                <action android:name="android.intent.action.MAIN" />
                <category android:name="android.intent.category.LAUNCHER" />
            </intent-filter>
            <intent-filter>
                <action android:name="android.intent.action.VIEW" />
                <category android:name="android.intent.category.DEFAULT" />
                <category android:name="android.intent.category.BROWSABLE" />
                <data android:scheme="conicgolf" />
            </intent-filter>
            <intent-filter>
                <action android:name="android.intent.action.SEND" />
                <category android:name="android.intent.category.DEFAULT" />
                <data android:mimeType="text/plain" />
            </intent-filter>
        </activity>
    </application>
</manifest>
