package io.github.tilebits.maps.internal;

import java.util.Arrays;

/** A growable list of cell values. It is paged, because doubling one array briefly needs three times the memory. */
public final class PagedIntList {
    private static final int PAGE_BITS = 14;
    private static final int PAGE_SIZE = 1 << PAGE_BITS;

    private int[][] pages = {new int[1]};
    private int size;

    void add(int id) {
        int page = size >> PAGE_BITS;
        int slot = size & (PAGE_SIZE - 1);
        if (page == pages.length) {
            pages = Arrays.copyOf(pages, page + 1);
            pages[page] = new int[PAGE_SIZE / 16];
        } else if (slot == pages[page].length) {
            pages[page] = Arrays.copyOf(pages[page], Math.min(2 * slot, PAGE_SIZE));
        }
        pages[page][slot] = id;
        size++;
    }

    public int size() {
        return size;
    }

    public int get(int index) {
        return pages[index >> PAGE_BITS][index & (PAGE_SIZE - 1)];
    }
}
