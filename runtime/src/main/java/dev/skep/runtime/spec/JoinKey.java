package dev.skep.runtime.spec;

import dev.skep.runtime.expression.Expression;
import java.util.List;

/**
 * One side of an equality in a join's condition. The two sides are of one type.
 *
 * @param nullSafe whether NULL matches NULL
 */
public record JoinKey(Expression value, boolean nullSafe) {
  public static List<Expression> values(List<JoinKey> keys) {
    return keys.stream().map(JoinKey::value).toList();
  }
}
