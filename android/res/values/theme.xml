<?xml version="1.0" encoding="utf-8"?>
<resources>
    <color name="ink">#0d1b1e</color>
    <color name="panel">#172b2f</color>
    <color name="action">#ffc94d</color>

    <!-- Translucent bars would stretch the content view under them, and the insets come from it. -->
    <style name="Game" parent="@android:style/Theme.Material.NoActionBar">
        <item name="android:colorAccent">@color/action</item>
        <item name="android:colorBackground">@color/ink</item>
        <item name="android:colorBackgroundFloating">@color/panel</item>
        <item name="android:navigationBarColor">@color/ink</item>
        <item name="android:statusBarColor">@color/ink</item>
        <item name="android:windowBackground">@color/ink</item>
        <item name="android:windowLayoutInDisplayCutoutMode">shortEdges</item>
    </style>
</resources>
