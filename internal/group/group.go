// Package group sorts the items of a list into groups.
package group

// By parts items by a key, keeping the order in which keys and items first appear.
func By[T any, K comparable](items []T, key func(T) K) [][]T {
	var groups [][]T
	place := map[K]int{}
	for _, item := range items {
		k := key(item)
		if _, ok := place[k]; !ok {
			place[k] = len(groups)
			groups = append(groups, nil)
		}
		groups[place[k]] = append(groups[place[k]], item)
	}
	return groups
}
