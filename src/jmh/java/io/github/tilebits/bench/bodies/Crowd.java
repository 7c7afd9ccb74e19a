package io.github.tilebits.bench.bodies;

/** Runners on a course, moved by one contender. They pass through each other. */
abstract class Crowd {
    final Course course;
    final Runner[] runners;

    Crowd(Course course, int count) {
        this.course = course;
        runners = Runner.create(count);
    }

    /** Steers and moves every body once. */
    abstract void playFrame();

    /** The smallest x of a body, in pixels. */
    abstract double x(int body);

    abstract double y(int body);

    abstract boolean isOnFloor(int body);
}
