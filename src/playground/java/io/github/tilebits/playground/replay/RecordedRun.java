package io.github.tilebits.playground.replay;

/** Asks fixed questions of levels that are being edited, and hashes every bit of every answer. */
public final class RecordedRun {
    /** A group of digits for each line of {@link #play}. A change here breaks the replays that games saved. */
    public static final String HASH =
            "cbcf10cc-276a22c2-136220dd-272eb17a-86c7ed22-5d01da5b-7a0b651b-7707b404-ebd01964-5d12fdd7";

    private RecordedRun() {}

    /** Plays the run and returns its hash, which should equal {@link #HASH}. */
    public static String play() {
        return String.join(
                "-",
                new SightQuestions(1).sight(),
                new SightQuestions(2).rays(),
                new SightQuestions(3).lightsAndRopes(),
                new RouteQuestions(4).routes(),
                new RouteQuestions(5).routesWithCosts(),
                new RouteQuestions(6).jumps(),
                new BodyQuestions(7).bodies(),
                new BodyQuestions(8).bodiesThatMeet(),
                new CrowdQuestions(9).crowds(),
                new MaskQuestions(10).masks());
    }

    /** Prints the hash on this JVM, and fails unless it is the recorded one. */
    public static void main(String[] args) {
        String hash = play();
        System.out.println("Java " + System.getProperty("java.version") + ": " + hash);
        if (!hash.equals(HASH)) {
            throw new AssertionError("the run's hash should be " + HASH + ", but is " + hash);
        }
    }
}
