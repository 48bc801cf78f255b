int main(void) {
    assert(library_is_new_enough());
    return 0;
}
