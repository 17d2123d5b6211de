package dev.skep.driver;

import dev.skep.driver.session.ResultColumn;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that a statement gave. Values are plain Java objects: the boxes of primitives, {@code
 * String}, {@code byte[]}, {@code BigDecimal}, those of {@code java.time}, a {@code List} for an
 * array, and a {@code Map} for a map, for a struct (by field name) and for a union (by tag). NULL
 * is {@code null}.
 *
 * @param columns none where the statement gives only text
 * @param rows a line of text, as SHOW or {@code dfs} gives, is a row of one string
 * @param lines the same rows as the command line prints them
 * @param notices what the user should be told
 */
public record Result(
    List<ResultColumn> columns,
    List<List<@Nullable Object>> rows,
    List<String> lines,
    List<String> notices) {
  public Result {
    columns = List.copyOf(columns);
    rows = List.copyOf(rows);
    lines = List.copyOf(lines);
    notices = List.copyOf(notices);
  }
}
