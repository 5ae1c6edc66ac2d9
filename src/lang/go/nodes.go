// Converts between nodes and a node table. A node is any struct with the sites' field names.

package driver

import "reflect"

// linkFields is Solution.Links. The first set of fields that a struct has decides its kind.
var linkFields [][]string

// layout holds the positions of a node's fields.
type layout struct {
	value int
	links []int
	// isSlice says that there is one link field, which holds any number of links.
	isSlice bool
}

var layouts = map[reflect.Type]*layout{}

// layoutOf returns nil if the type is not a pointer to a node.
func layoutOf(pointer reflect.Type) *layout {
	found, isKnown := layouts[pointer]
	if !isKnown && pointer.Kind() == reflect.Pointer && pointer.Elem().Kind() == reflect.Struct {
		found = findLayout(pointer)
		layouts[pointer] = found
	}
	return found
}

func findLayout(pointer reflect.Type) *layout {
	value, hasValue := pointer.Elem().FieldByName("Val")
	if !hasValue || !reflect.Zero(value.Type).CanInt() {
		return nil
	}
	for _, names := range linkFields {
		found := layout{value: value.Index[0]}
		for _, name := range names {
			field, hasField := pointer.Elem().FieldByName(name)
			if hasField && (field.Type == pointer || field.Type == reflect.SliceOf(pointer)) {
				found.links = append(found.links, field.Index[0])
				found.isSlice = field.Type != pointer
			}
		}
		if len(found.links) == len(names) {
			return &found
		}
	}
	return nil
}

// givenNodes is a request's table. Its nodes are made when an argument that leads to them is read.
type givenNodes struct {
	// rows holds each node's kind, value, number of links and links.
	rows    [][]int
	made    []reflect.Value
	origins map[uintptr]int
}

func newGivenNodes(table []int) *givenNodes {
	given := &givenNodes{}
	for len(table) > 0 {
		length := 3 + table[2]
		given.rows = append(given.rows, table[:length])
		table = table[length:]
	}
	given.made = make([]reflect.Value, len(given.rows))
	given.origins = make(map[uintptr]int, len(given.rows))
	return given
}

// build returns the node at root, and makes all that it leads to.
func (g *givenNodes) build(root int, pointer reflect.Type) reflect.Value {
	fields := layoutOf(pointer)
	var unlinked []int
	node := func(index int) reflect.Value {
		if index < 0 {
			return reflect.Zero(pointer)
		}
		if !g.made[index].IsValid() {
			g.made[index] = reflect.New(pointer.Elem())
			g.origins[g.made[index].Pointer()] = index
			unlinked = append(unlinked, index)
		}
		return g.made[index]
	}
	if fields == nil || node(root).Type() != pointer {
		panic(doesNotFit)
	}
	for next := 0; next < len(unlinked); next++ {
		row, made := g.rows[unlinked[next]], g.made[unlinked[next]].Elem()
		made.Field(fields.value).SetInt(int64(row[1]))
		if !fields.isSlice && len(fields.links) != row[2] {
			panic(doesNotFit)
		}
		for position, link := range row[3:] {
			if fields.isSlice {
				slice := made.Field(fields.links[0])
				slice.Set(reflect.Append(slice, node(link)))
			} else {
				made.Field(fields.links[position]).Set(node(link))
			}
		}
	}
	return g.made[root]
}

// flattener builds a reply's table from the nodes that the reply mentions.
type flattener struct {
	given   *givenNodes
	indices map[uintptr]int
	count   int
	table   []int
}

// add adds the nodes that root leads to, and returns its index.
func (f *flattener) add(root reflect.Value) int {
	if f.indices == nil {
		f.indices = map[uintptr]int{}
	}
	var queue []reflect.Value
	indexOf := func(node reflect.Value) int {
		if node.IsNil() {
			return -1
		}
		index, isKnown := f.indices[node.Pointer()]
		if !isKnown {
			index = f.count
			f.indices[node.Pointer()] = index
			f.count++
			queue = append(queue, node)
		}
		return index
	}
	fields := layoutOf(root.Type())
	rootIndex := indexOf(root)
	for next := 0; next < len(queue); next++ {
		origin, isGiven := f.given.origins[queue[next].Pointer()]
		if !isGiven {
			origin = -1
		}
		node := queue[next].Elem()
		f.table = append(f.table, origin, int(node.Field(fields.value).Int()))
		if fields.isSlice {
			links := node.Field(fields.links[0])
			f.table = append(f.table, links.Len())
			for position := 0; position < links.Len(); position++ {
				f.table = append(f.table, indexOf(links.Index(position)))
			}
			continue
		}
		f.table = append(f.table, len(fields.links))
		for _, field := range fields.links {
			f.table = append(f.table, indexOf(node.Field(field)))
		}
	}
	return rootIndex
}
