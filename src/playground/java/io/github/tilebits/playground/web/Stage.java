package io.github.tilebits.playground.web;

import io.github.tilebits.playground.HasSlider;
import io.github.tilebits.playground.Input;
import io.github.tilebits.playground.Scene;
import io.github.tilebits.playground.View;
import org.teavm.jso.JSExport;

/** One scene with its view and its input, as the page's script sees it. */
public final class Stage {
    private final Scene scene;
    private final View view;
    private final CanvasPainter painter;
    private final Input input = new Input();

    Stage(Scene scene, View view, Surface surface) {
        this.scene = scene;
        this.view = view;
        this.painter = new CanvasPainter(surface);
        if (hasSlider()) {
            input.setSlider(slider().sliderStart());
        }
    }

    /** See {@link Scene#title}. */
    @JSExport
    public String title() {
        return scene.title();
    }

    /** See {@link Scene#hint}. */
    @JSExport
    public String hint() {
        return scene.hint();
    }

    /** See {@link Scene#status}. */
    @JSExport
    public String status() {
        return scene.status();
    }

    /** Runs one tick of the game. */
    @JSExport
    public void update() {
        scene.update(input);
        input.endTick();
    }

    /** Draws one frame. */
    @JSExport
    public void draw() {
        painter.drawFrame(view);
    }

    /** Whether the other slider methods may be called. */
    @JSExport
    public boolean hasSlider() {
        return scene instanceof HasSlider;
    }

    /** See {@link HasSlider#sliderLabel}. */
    @JSExport
    public String sliderLabel() {
        return slider().sliderLabel();
    }

    /** See {@link HasSlider#sliderMin}. */
    @JSExport
    public int sliderMin() {
        return slider().sliderMin();
    }

    /** See {@link HasSlider#sliderMax}. */
    @JSExport
    public int sliderMax() {
        return slider().sliderMax();
    }

    /** See {@link Input#slider}. */
    @JSExport
    public int sliderValue() {
        return input.slider();
    }

    /** See {@link Input#setSlider}. */
    @JSExport
    public void setSlider(int value) {
        input.setSlider(value);
    }

    /** See {@link Input#setKey}. */
    @JSExport
    public void setKey(String code, boolean down) {
        input.setKey(code, down);
    }

    /** See {@link Input#setMouse}. */
    @JSExport
    public void setMouse(double x, double y) {
        input.setMouse(x, y);
    }

    /** See {@link Input#setMouseDown}. */
    @JSExport
    public void setMouseDown(boolean down) {
        input.setMouseDown(down);
    }

    /** See {@link Input#releaseAll}. */
    @JSExport
    public void releaseAll() {
        input.releaseAll();
    }

    private HasSlider slider() {
        return (HasSlider) scene;
    }
}
