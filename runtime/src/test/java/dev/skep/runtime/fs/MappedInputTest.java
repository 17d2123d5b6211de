package dev.skep.runtime.fs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import org.apache.hadoop.fs.FSDataInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MappedInputTest {
  @TempDir Path folder;

  @Test
  void readsAnyRangeAcrossItsWindows() throws IOException {
    Random random = new Random(1);
    byte[] content = new byte[40 << 20];
    random.nextBytes(content);
    try (FSDataInputStream in =
        new FSDataInputStream(new MappedInput(Files.write(folder.resolve("large"), content)))) {
      assertThat(Arrays.equals(in.readAllBytes(), content)).isTrue();
      for (int i = 0; i < 50; i++) {
        int start = random.nextInt(content.length);
        in.seek(start);
        assertThat(in.readNBytes(1000))
            .isEqualTo(Arrays.copyOfRange(content, start, Math.min(content.length, start + 1000)));
      }
    }
  }

  @Test
  void aFileThatIsCutShortIsReported() throws IOException {
    Path file = Files.write(folder.resolve("cut"), new byte[100]);
    MappedInput in = new MappedInput(file);
    assertThat(in.read()).isZero();
    Files.write(file, new byte[10]);
    assertThatThrownBy(in::close).hasMessageContaining("cut short");
  }
}
