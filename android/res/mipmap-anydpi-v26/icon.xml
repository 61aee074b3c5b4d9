<?xml version="1.0" encoding="utf-8"?>
<!-- emblem.png is the emblem of assets/icon/icon.svg at 62%, which no launcher's mask cuts. -->
<adaptive-icon xmlns:android="http://schemas.android.com/apk/res/android">
    <background android:drawable="@color/ink" />
    <foreground android:drawable="@mipmap/emblem" />
    <monochrome android:drawable="@mipmap/emblem" />
</adaptive-icon>
