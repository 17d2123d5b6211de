package dev.skep.driver.cli;

import dev.skep.compiler.syntax.StatementParser;
import dev.skep.runtime.catalog.ColumnDefinition;
import dev.skep.runtime.json.Json;
import dev.skep.udfs.registry.FunctionRegistry;
import dev.skep.udfs.type.PrimitiveType;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import org.codehaus.commons.compiler.CompileException;
import org.codehaus.janino.SimpleCompiler;

/**
 * Starts the libraries that are slow at their first use, on another core, in the order in which a
 * script comes to need them. Each is independent of what the main thread sets up meanwhile.
 */
final class WarmUp {
  private WarmUp() {}

  static void start() {
    Thread thread = new Thread(WarmUp::run, "skep-warm-up");
    thread.setDaemon(true);
    thread.start();
  }

  private static void run() {
    try {
      StatementParser.parse(
          "create table t (a int, b string) row format delimited fields terminated by ','");
      Json json = new Json();
      json.read(
          json.write(new ColumnDefinition("a", PrimitiveType.INT, null)), ColumnDefinition.class);
      StatementParser.parse("select a, count(*) from t where b = 'c' group by a");
      new FunctionRegistry().kind("count");
      new SimpleCompiler()
          .cook("class A { long a(long[] b) { return b.length > 0 ? Math.abs(b[0]) + 1 : 0; } }");
      // LocalJobRunner registers its metrics here.
      ManagementFactory.getPlatformMBeanServer();
    } catch (IOException | CompileException e) {
      throw new IllegalStateException("A fixed sample was refused", e);
    }
  }
}
