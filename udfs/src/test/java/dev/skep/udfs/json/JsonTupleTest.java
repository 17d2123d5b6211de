package dev.skep.udfs.json;

import static org.assertj.core.api.Assertions.assertThat;

import dev.skep.udfs.function.Argument;
import dev.skep.udfs.function.CallSite;
import dev.skep.udfs.function.Environment;
import dev.skep.udfs.function.Signature;
import dev.skep.udfs.registry.FunctionRegistry;
import dev.skep.udfs.type.PrimitiveType;
import dev.skep.udfs.value.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class JsonTupleTest {
  private static final List<String> DOCUMENTS =
      List.of(
          "{\"a\":1}",
          "{\"b\":{\"a\":2},\"a\":\"é\"}",
          "{}",
          "",
          " ",
          "x",
          "]",
          "}",
          "{\"a\":3} ",
          "{\"a\":4}{\"a\":5}",
          "{\"a\":6}x",
          "{\"a\":",
          "{\"a\":{}",
          "[{\"a\":7}]",
          "12",
          "tr",
          "\"a",
          "{\"a\":\"" + "y".repeat(9000) + "\"}");

  @Property(seed = "1", tries = 200)
  void aRowsResultDoesNotDependOnEarlierRows(@ForAll long seed) {
    Random random = new Random(seed);
    JsonTuple reused = newCall();
    for (int row = 0; row < 20; row++) {
      String json = DOCUMENTS.get(random.nextInt(DOCUMENTS.size()));
      assertThat(member(reused, json)).as(json).isEqualTo(member(newCall(), json));
    }
  }

  @Test
  void whatFollowsTheObjectIsIgnored() {
    JsonTuple call = newCall();
    assertThat(
            Stream.of("{\"a\":4}{\"a\":5}", "{\"a\":6}x", "{\"a\":", "{\"a\":1}")
                .map(json -> member(call, json)))
        .containsExactly("4", "6", "null", "1");
  }

  private static JsonTuple newCall() {
    List<Argument> arguments =
        List.of(
            Argument.varying(PrimitiveType.STRING),
            Argument.constant(PrimitiveType.STRING, Text.of("a")));
    Signature signature = new FunctionRegistry().table("json_tuple", arguments).signature();
    return new JsonTuple(
        new CallSite(
            signature, arguments, new Environment(0, "UTC", "user", "default", 0, Map.of()), 0));
  }

  private static String member(JsonTuple call, String json) {
    List<String> found = new ArrayList<>();
    call.generate(
        new Object[] {Text.of(json), Text.of("a")}, row -> found.add(String.valueOf(row[0])));
    return found.get(0);
  }
}
