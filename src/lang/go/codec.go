// Joins the two methods of a codec into one function.

package driver

import "reflect"

// RoundTrip returns a function that encodes its argument and decodes the result, or nil if the types do not fit.
// With a constructor, both methods take a pointer to the object first. Without one, they are free functions.
func RoundTrip(constructor, encode, decode any, isSameObject bool) any {
	encoder, decoder := reflect.ValueOf(encode), reflect.ValueOf(decode)
	last := 0
	if constructor != nil {
		last = 1
	}
	for _, method := range []reflect.Value{encoder, decoder} {
		if method.Kind() != reflect.Func || method.Type().NumIn() != last+1 || method.Type().NumOut() != 1 {
			return nil
		}
	}
	if text := reflect.TypeOf(""); encoder.Type().Out(0) != text || decoder.Type().In(last) != text {
		return nil
	}
	newReceiver := func() []reflect.Value {
		if constructor == nil {
			return nil
		}
		function := reflect.ValueOf(constructor)
		if function.Type().NumIn() != 0 {
			panic(doesNotFit)
		}
		return []reflect.Value{asObject(function.Call(nil))}
	}
	in, out := []reflect.Type{encoder.Type().In(last)}, []reflect.Type{decoder.Type().Out(0)}
	return reflect.MakeFunc(reflect.FuncOf(in, out, false), func(original []reflect.Value) []reflect.Value {
		receiver := newReceiver()
		text := encoder.Call(append(receiver, original...))
		if !isSameObject {
			receiver = newReceiver()
		}
		return decoder.Call(append(receiver, text...))
	}).Interface()
}
