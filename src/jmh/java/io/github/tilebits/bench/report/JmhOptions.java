package io.github.tilebits.bench.report;

import java.util.List;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;

/** JMH's command line, except that its patterns pick rows. JMH would add them to every single run. */
public final class JmhOptions extends CommandLineOptions {
    private static final long serialVersionUID = 1;

    JmhOptions(List<String> arguments) throws CommandLineOptionException {
        super(arguments.toArray(String[]::new));
    }

    List<String> rowPatterns() {
        return super.getIncludes();
    }

    @Override
    public List<String> getIncludes() {
        return List.of();
    }

    /** Whether JMH is asked for one of its listings, and not for a run. */
    public boolean asksForListing() {
        return shouldHelp()
                || shouldList()
                || shouldListWithParams()
                || shouldListProfilers()
                || shouldListResultFormats();
    }
}
