package dev.skep.runtime.format;

import dev.skep.runtime.catalog.DataFile;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.apache.hadoop.fs.FSDataInputStream;

/** One way of keeping rows in files, set up for the columns and properties of one table. */
public interface RowFormat {
  /** Whether parts of the file can be read apart from each other. */
  boolean isSplittable(DataFile file);

  /**
   * Reads the rows that start in a range of the file's bytes.
   *
   * @param in the open file, which the cursor closes
   * @param columns the positions of the wanted columns among those of the file
   */
  RowCursor read(FSDataInputStream in, DataFile file, long start, long end, List<Integer> columns)
      throws IOException;

  /** Writes rows to {@code out}, which the writer closes. */
  RowWriter write(OutputStream out) throws IOException;

  /** What ends the name of a written file, such as {@code .gz}; most often nothing. */
  String fileSuffix();
}
