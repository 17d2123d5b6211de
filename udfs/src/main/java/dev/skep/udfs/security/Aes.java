package dev.skep.udfs.security;

import dev.skep.udfs.SkepException;
import dev.skep.udfs.function.CallSite;
import dev.skep.udfs.registry.Builtin;
import dev.skep.udfs.registry.Sql;
import dev.skep.udfs.value.Text;
import java.security.GeneralSecurityException;
import javax.crypto.BadPaddingException;
import javax.crypto.Cipher;
import javax.crypto.IllegalBlockSizeException;
import javax.crypto.spec.SecretKeySpec;
import org.jspecify.annotations.Nullable;

/** The AES functions, and the cipher of one call. */
public final class Aes {
  private final Cipher cipher;

  // Hive's functions use ECB, and what they encrypted must stay readable.
  @SuppressWarnings("InsecureCryptoUsage")
  public Aes(CallSite site) {
    try {
      cipher = Cipher.getInstance("AES/ECB/PKCS5Padding");
    } catch (GeneralSecurityException e) {
      throw new SkepException(
          "This Java runtime does not offer AES, which " + site.signature().name() + " needs", e);
    }
  }

  @Builtin(
      name = "aes_encrypt",
      usage = "aes_encrypt(bytes, key)",
      help =
          "A text or a BINARY encrypted with AES in ECB mode, which shows where blocks are equal. NULL unless the key has 16, 24 or 32 bytes.",
      example = "length(aes_encrypt('bee', '0123456789abcdef'))",
      result = "16")
  @Sql("binary")
  public static @Nullable Text encrypt(Aes call, Text bytes, Text key) {
    return call.apply(Cipher.ENCRYPT_MODE, bytes, key);
  }

  @Builtin(
      name = "aes_decrypt",
      usage = "aes_decrypt(bytes, key)",
      help = "What aes_encrypt was given, or NULL if the key or the bytes do not fit.",
      example = "string(aes_decrypt(aes_encrypt('bee', '0123456789abcdef'), '0123456789abcdef'))",
      result = "bee")
  @Sql("binary")
  public static @Nullable Text decrypt(Aes call, @Sql("binary") Text bytes, Text key) {
    return call.apply(Cipher.DECRYPT_MODE, bytes, key);
  }

  private @Nullable Text apply(int mode, Text bytes, Text key) {
    if (key.length() != 16 && key.length() != 24 && key.length() != 32) {
      return null;
    }
    try {
      cipher.init(mode, new SecretKeySpec(key.toByteArray(), "AES"));
      return Text.of(cipher.doFinal(bytes.bytes(), bytes.offset(), bytes.length()));
    } catch (BadPaddingException | IllegalBlockSizeException e) {
      return null;
    } catch (GeneralSecurityException e) {
      throw new SkepException(
          "This Java runtime refuses an AES key of " + key.length() + " bytes", e);
    }
  }
}
