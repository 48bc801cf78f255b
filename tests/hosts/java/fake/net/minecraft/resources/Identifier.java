package net.minecraft.resources;

public record Identifier(String getNamespace, String getPath) {
    public static Identifier fromNamespaceAndPath(String namespace, String path) {
        return new Identifier(namespace, path);
    }
}
