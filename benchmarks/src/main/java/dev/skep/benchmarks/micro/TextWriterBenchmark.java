package dev.skep.benchmarks.micro;

import java.io.IOException;
import java.io.OutputStream;
import org.openjdk.jmh.annotations.Benchmark;

/** Encodes rows as delimited text, with no disk behind the writer. */
public class TextWriterBenchmark extends Measured {
  private final Orders orders = new Orders();

  @Benchmark
  public void write() throws IOException {
    orders.writeTo(OutputStream.nullOutputStream());
  }
}
