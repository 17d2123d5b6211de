package dev.skep.udfs.registry;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class FunctionReferenceTest {
  private static final Path PAGE = Path.of("../docs/functions.md");

  @Test
  void thePageMatchesTheAnnotations() throws IOException {
    String page = FunctionReference.page(new FunctionRegistry());
    if (Boolean.getBoolean("golden.update")) {
      Files.writeString(PAGE, page);
    }

    assertThat(PAGE)
        .as("docs/functions.md, which -Dgolden.update=true regenerates")
        .usingCharset(StandardCharsets.UTF_8)
        .hasContent(page);
  }
}
