package dev.skep.udfs.bucketing;

import dev.skep.udfs.type.ArrayType;
import dev.skep.udfs.type.DataType;
import dev.skep.udfs.type.MapType;
import dev.skep.udfs.type.NestedTypes;
import dev.skep.udfs.value.UnionValue;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Hive's two hashes, which differ for primitive values and combine those of nested ones alike. */
enum HashVersion {
  JAVA,
  MURMUR;

  int ofAll(List<DataType> types, List<?> values) {
    int hash = 0;
    for (int i = 0; i < values.size(); i++) {
      hash = 31 * hash + of(types.get(i), values.get(i));
    }
    return hash;
  }

  private int of(DataType type, @Nullable Object value) {
    if (value == null) {
      return 0;
    }
    if (value instanceof List<?> list) {
      return ofAll(
          type instanceof ArrayType array
              ? Collections.nCopies(list.size(), array.element())
              : NestedTypes.parts(type),
          list);
    }
    if (type instanceof MapType map) {
      int hash = 0;
      for (Map.Entry<?, ?> entry : ((Map<?, ?>) value).entrySet()) {
        // Even under Murmur, Hive gives a map's values its first hash.
        hash += of(map.key(), entry.getKey()) ^ JAVA.of(map.value(), entry.getValue());
      }
      return hash;
    }
    if (value instanceof UnionValue union) {
      return of(NestedTypes.parts(type).get(union.tag()), union.value());
    }
    return this == JAVA ? JavaHash.of(type, value) : MurmurHash.of(value);
  }
}
