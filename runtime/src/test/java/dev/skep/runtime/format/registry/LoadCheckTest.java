package dev.skep.runtime.format.registry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.skep.runtime.catalog.StorageFormat;
import dev.skep.udfs.SkepException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class LoadCheckTest {
  private static final StorageFormat COMMAS = Tables.delimited(",");

  /** Each character of the content is one byte. */
  private static List<String> inspect(StorageFormat format, String name, String content)
      throws IOException {
    return new LoadCheck(
            Tables.storage("id:int,name:string", format),
            Map.of(),
            Tables.CONFIGURATION,
            Tables.ENVIRONMENT)
        .inspect(name, new ByteArrayInputStream(content.getBytes(StandardCharsets.ISO_8859_1)));
  }

  private static void assertRefused(
      StorageFormat format, String name, String content, String cause) {
    assertThatThrownBy(() -> inspect(format, name, content))
        .isInstanceOf(SkepException.class)
        .hasMessageContaining(name)
        .hasMessageContaining(cause);
  }

  @Test
  void refusesWhatPlainlyDoesNotFit() {
    assertRefused(COMMAS, "a.csv", "1;Ann\n2;Bo\n", "';'");
    assertRefused(StorageFormat.TEXT, "a.csv", "1\tAnn\n2\tBo\n", "'\\t'");
    assertRefused(COMMAS, "a.csv", "1,Zo\353\n", "not valid UTF-8 at byte 4");
    assertRefused(COMMAS, "a.csv", "\377\3761\0,\0", "UTF-16");
    assertRefused(COMMAS, "a", "PAR1\0\0", "Parquet");
    assertRefused(COMMAS, "a.csv", "\037\213\010\0", ".gz");
    assertRefused(COMMAS, "a.gz", "1,Ann and others\n", "compressed as its name says");
    assertRefused(RowFormats.storedAs("orc"), "a.csv", "1,Ann\n", "ORC");
  }

  @Test
  void acceptsWhatMayBeRight() throws IOException {
    for (String content :
        List.of(
            "",
            "1\n2\n",
            "ORCHID,1\n",
            "1;a;b\n",
            "1;a\n2,b\n",
            "1,a 5\" disk\n",
            "1,Zo\303\253\n".repeat(20_000))) {
      assertThat(inspect(COMMAS, "a.csv", content)).isEmpty();
    }
  }

  @Test
  void pointsOutWhatIsDoubtful() throws IOException {
    assertThat(inspect(COMMAS, "a.csv", "1;Ann\n")).singleElement().asString().contains("';'");
    assertThat(inspect(COMMAS, "a.csv", "ID,Name\n"))
        .singleElement()
        .asString()
        .contains("skip.header.line.count");
    assertThat(inspect(COMMAS, "a.csv", "number,who\n1,Ann\n"))
        .singleElement()
        .asString()
        .contains("skip.header.line.count");
    assertThat(inspect(COMMAS, "a.csv", "1,\"Lee, Ann\"\n"))
        .singleElement()
        .asString()
        .contains("STORED AS CSV");
    assertThat(
            inspect(
                RowFormats.storedAs("csv").withProperties(Map.of("skip.header.line.count", "1")),
                "a.csv",
                "id,name\n1,\"Lee, Ann\"\n"))
        .isEmpty();
  }
}
