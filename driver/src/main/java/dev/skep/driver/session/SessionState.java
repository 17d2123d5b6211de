package dev.skep.driver.session;

import dev.skep.compiler.analysis.Macro;
import dev.skep.udfs.registry.FunctionRegistry;
import java.io.Closeable;
import java.io.IOException;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.apache.hadoop.fs.Path;

/** All that lasts from one statement to the next, but for the warehouse's temporary tables. */
public final class SessionState implements AutoCloseable {
  private final Settings settings;
  private final Variables variables;
  private final FunctionRegistry functions = new FunctionRegistry();
  private final Map<String, Macro> macros = new HashMap<>();
  private final Map<ResourceKind, Set<Path>> resources = new EnumMap<>(ResourceKind.class);
  private final Map<Class<?>, Object> caches = new LinkedHashMap<>();
  private volatile String database = "default";

  public SessionState(Settings settings, Map<String, String> variables) {
    this.settings = settings;
    this.variables = new Variables(settings, variables);
  }

  public Settings settings() {
    return settings;
  }

  public Variables variables() {
    return variables;
  }

  public String database() {
    return database;
  }

  /** The qualified paths that {@code add} has attached, in order. The set may be changed. */
  public Set<Path> resources(ResourceKind kind) {
    return resources.computeIfAbsent(kind, unused -> new LinkedHashSet<>());
  }

  void useDatabase(String name) {
    database = name;
  }

  FunctionRegistry functions() {
    return functions;
  }

  Map<String, Macro> macros() {
    return macros;
  }

  synchronized <T> T cache(Class<T> type, Supplier<T> create) {
    Object cached = caches.get(type);
    if (cached == null) {
      // Not computeIfAbsent: making one cache may ask for another.
      cached = create.get();
      caches.put(type, cached);
    }
    return type.cast(cached);
  }

  @Override
  public synchronized void close() throws IOException {
    for (Object cached : caches.values()) {
      if (cached instanceof Closeable closeable) {
        closeable.close();
      }
    }
  }
}
