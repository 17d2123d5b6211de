package dev.skep.runtime.json;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.module.SimpleModule;
import dev.skep.udfs.type.DataType;
import dev.skep.udfs.type.StructType;
import dev.skep.udfs.type.TypeParser;
import java.io.IOException;

/** Keeps a type as its name, such as {@code map<string,int>}. */
final class TypeNames extends SimpleModule {
  private static final long serialVersionUID = 1L;

  TypeNames() {
    addSerializer(
        DataType.class,
        new JsonSerializer<>() {
          @Override
          public void serialize(DataType type, JsonGenerator out, SerializerProvider provider)
              throws IOException {
            out.writeString(TypeParser.format(type));
          }
        });
    readAs(DataType.class);
    readAs(StructType.class);
  }

  private <T extends DataType> void readAs(Class<T> declared) {
    addDeserializer(
        declared,
        new JsonDeserializer<T>() {
          @Override
          public T deserialize(JsonParser in, DeserializationContext context) throws IOException {
            return declared.cast(TypeParser.parse(in.getText()));
          }
        });
  }
}
