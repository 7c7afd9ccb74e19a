package io.github.tilebits.playground.web;

import io.github.tilebits.playground.Input;
import io.github.tilebits.playground.Pointer;
import io.github.tilebits.playground.Scene;
import io.github.tilebits.playground.View;
import java.util.function.Supplier;
import org.teavm.jso.JSExport;

/** One scene with its view and its input, as the page's script sees it. */
public final class Stage {
    private final Supplier<View> newGame;
    private final CanvasPainter painter;
    private final Input input;
    private View view;

    Stage(Supplier<View> newGame, Surface surface) {
        this.newGame = newGame;
        this.painter = new CanvasPainter(surface);
        view = newGame.get();
        view.scene().prepare();
        input = new Input(view.scene());
    }

    /** Starts the scene anew. */
    @JSExport
    public void restart() {
        view = newGame.get();
        view.scene().prepare();
        input.restartWith(view.scene());
    }

    /** See {@link Scene#hint}. */
    @JSExport
    public String hint() {
        return view.scene().hint();
    }

    /** See {@link Scene#count}. */
    @JSExport
    public int count(String name) {
        return view.scene().count(name);
    }

    /** See {@link Scene#status}. */
    @JSExport
    public String status() {
        return view.scene().status();
    }

    /** See {@link Scene#isOn}. */
    @JSExport
    public boolean isOn(String key) {
        return view.scene().isOn(key);
    }

    /** See {@link Scene#dragsBox}. */
    @JSExport
    public boolean dragsBox() {
        return view.scene().dragsBox();
    }

    /** See {@link View#focusX}. */
    @JSExport
    public double focusX() {
        return view.focusX();
    }

    /** Runs one tick of the game, with the present value of the slider and {@link Pointer#reach}. */
    @JSExport
    public void update(int slider, double reach) {
        input.setSlider(slider);
        input.pointer().setReach(reach);
        input.playTick();
    }

    /** Draws one frame. */
    @JSExport
    public void draw() {
        painter.drawFrame(view);
    }

    /** See {@link Input#setKey}. */
    @JSExport
    public void setKey(String code, boolean down) {
        input.setKey(code, down);
    }

    /** See {@link Pointer#moveTo}. */
    @JSExport
    public void movePointer(double x, double y) {
        input.pointer().moveTo(x, y);
    }

    /** See {@link Pointer#keepBetween}. */
    @JSExport
    public void keepPointerBetween(double left, double right) {
        input.pointer().keepBetween(left, right);
    }

    /** See {@link Pointer#hide}. */
    @JSExport
    public void hidePointer() {
        input.pointer().hide();
    }

    /** See {@link Pointer#setDown}. */
    @JSExport
    public void setPointerDown(boolean down) {
        input.pointer().setDown(down);
    }

    /** See {@link Input#releaseAll}. */
    @JSExport
    public void releaseAll() {
        input.releaseAll();
    }
}
