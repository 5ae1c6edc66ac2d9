import java.util.AbstractMap;

/** The pair that LeetCode provides, for solutions that use one without defining it. */
public class Pair<K, V> extends AbstractMap.SimpleImmutableEntry<K, V> {
    private static final long serialVersionUID = 1;

    public Pair(K key, V value) {
        super(key, value);
    }
}
