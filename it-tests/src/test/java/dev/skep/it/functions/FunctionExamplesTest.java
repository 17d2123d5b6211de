package dev.skep.it.functions;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skep.driver.Session;
import dev.skep.udfs.registry.FunctionHelp;
import dev.skep.udfs.registry.FunctionRegistry;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

/** Runs the example in each function's help, all in one session. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class FunctionExamplesTest {
  private Session session;

  @BeforeAll
  void open(@TempDir Path home) throws IOException {
    session = Session.embedded(home).set("hive.local.time.zone", "UTC").open();
  }

  @AfterAll
  void close() throws IOException {
    session.close();
  }

  @TestFactory
  Stream<DynamicTest> examples() {
    FunctionRegistry registry = new FunctionRegistry();
    return registry.names().stream()
        .map(name -> registry.help(name).orElseThrow())
        .distinct()
        .map(help -> DynamicTest.dynamicTest(help.name(), () -> check(help)));
  }

  private void check(FunctionHelp help) {
    List<String> rows = session.execute(help.exampleQuery()).lines();

    if (help.result().isEmpty()) {
      assertThat(rows).as(help.example()).isNotEmpty().doesNotContain("NULL");
    } else {
      assertThat(String.join("\n", rows)).as(help.example()).isEqualTo(help.result());
    }
  }
}
