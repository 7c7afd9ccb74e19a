package io.github.tilebits.bench.report;

/** A failure whose message is all that the person at the command line needs. */
public final class ReportException extends RuntimeException {
    private static final long serialVersionUID = 1;

    ReportException(String message) {
        super(message);
    }
}
