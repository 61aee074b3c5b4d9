package android.content;

public record ClipData(Item item) {
    public record Item(CharSequence getText) {}

    public Item getItemAt(int index) { return new Item[] {item}[index]; }
}
