package dev.skep.runtime.launch;

import dev.skep.udfs.function.Environment;
import java.util.List;
import java.util.function.Supplier;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;

/**
 * What one statement gives to all its jobs.
 *
 * @param configuration Hadoop's, with the session's settings
 * @param scratch the statement's private directory, which is made when first asked for
 * @param scriptFiles the files that ADD FILE has attached
 * @param heartbeat runs often while the client works or waits, and throws to cancel the statement
 */
public record LaunchContext(
    Configuration configuration,
    Environment environment,
    Supplier<Path> scratch,
    List<Path> scriptFiles,
    Runnable heartbeat) {}
