package io.github.tilebits.playground;

/** A {@link Scene} with a number for the player to choose. The choice arrives in {@link Input#slider()}. */
public interface HasSlider {
    /** What the number means, such as "Enemies". */
    String sliderLabel();

    /** The smallest value, inclusive. */
    int sliderMin();

    /** The largest value, inclusive. */
    int sliderMax();

    /** The value until the player moves the slider. */
    int sliderStart();
}
