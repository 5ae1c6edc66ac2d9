// Package driver answers the judge's requests by calling a function or a class.
// docs/protocol.md describes the protocol.
package driver

import (
	"bufio"
	"encoding/binary"
	"fmt"
	"io"
	"os"
	"reflect"
	"runtime"
	"runtime/debug"
	"strconv"
	"strings"
	"syscall"
	"time"
)

// Values of server.call when no method is running.
const (
	inConstructor = -1
	inNoCall      = -2
)

// Solution is what the generated code hands to Serve.
type Solution struct {
	// Function is the function, or the constructor of the class.
	Function any
	// Arguments is the number of arguments that the problem gives it.
	Arguments int
	// Methods is nil for a function.
	Methods []Method
	// Links holds the names of the link fields of each kind of node in use.
	Links [][]string
}

// Method is one of the problem's methods.
type Method struct {
	Name string
	// Function takes a pointer to the object first. It is nil if the class lacks the method.
	Function any
}

// refusal is the value of a panic by which the driver itself gives up on a call.
type refusal struct {
	status  byte
	message string
}

// doesNotFit means that the solution declares other types than the problem has.
var doesNotFit = refusal{status: 'F'}

var requests, replies *os.File

// init runs before any of the solution's code does.
func init() {
	var requestError, replyError error
	requests, requestError = os.Open(os.Args[1])
	replies, replyError = os.OpenFile(os.Args[2], os.O_WRONLY, 0)
	stack, stackError := strconv.Atoi(os.Args[3])
	if requestError != nil || replyError != nil || stackError != nil {
		fmt.Fprintln(os.Stderr, "the driver's arguments are wrong:", os.Args[1:])
		os.Exit(1)
	}
	debug.SetMaxStack(stack)
	newEncoder('H', nil).send()
}

// clock measures the CPU time of the solution.
type clock struct {
	wall time.Time
	cpu  time.Duration
}

func cpuTime() time.Duration {
	var usage syscall.Rusage
	if syscall.Getrusage(syscall.RUSAGE_SELF, &usage) != nil {
		return 0
	}
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

func startClock() clock {
	return clock{time.Now(), cpuTime()}
}

// elapsed is bounded by wall time, since the process's CPU time includes the runtime's threads.
func (c clock) elapsed() time.Duration {
	return min(cpuTime()-c.cpu, time.Since(c.wall))
}

type server struct {
	Solution
	// call is the index of the class's call that is under way.
	call int
}

// Serve answers until the judge closes the channel, and then ends the process.
func Serve(solution Solution) {
	s := server{Solution: solution, call: inNoCall}
	linkFields = solution.Links
	function := reflect.TypeOf(solution.Function)
	if function == nil || function.Kind() != reflect.Func || function.NumIn() != solution.Arguments {
		s.fail(doesNotFit, nil)
		os.Exit(0)
	}
	newEncoder('R', nil).send()
	reader := bufio.NewReaderSize(requests, 1<<16)
	var header [4]byte
	for {
		if _, err := io.ReadFull(reader, header[:]); err != nil {
			os.Exit(0)
		}
		request := make([]byte, binary.LittleEndian.Uint32(header[:]))
		if _, err := io.ReadFull(reader, request); err != nil {
			os.Exit(0)
		}
		s.answer(request)
	}
}

func (s *server) fail(reason refusal, lines []int) {
	details := []any{reason.message, lines}
	if s.call != inNoCall {
		details = append(details, s.call)
	}
	reply := newEncoder(reason.status, nil)
	reply.value(reflect.ValueOf(details), 0)
	reply.send()
}

// recoverAndFail replies with a panic and the solution's lines, innermost first.
func (s *server) recoverAndFail() {
	switch cause := recover().(type) {
	case nil:
	case refusal:
		s.fail(cause, nil)
	default:
		addresses := make([]uintptr, 64)
		frames := runtime.CallersFrames(addresses[:runtime.Callers(0, addresses)])
		var lines []int
		for more := true; more; {
			var frame runtime.Frame
			frame, more = frames.Next()
			if strings.HasSuffix(frame.File, "solution.go") {
				lines = append(lines, frame.Line)
			}
		}
		s.fail(refusal{'E', fmt.Sprint("panic: ", cause)}, lines)
	}
}

func (s *server) answer(request []byte) {
	s.call = inNoCall
	defer s.recoverAndFail()
	input := newDecoder(request)
	function := reflect.ValueOf(s.Function)
	arguments := input.arguments(function.Type(), 0, input.openList())

	reply := newEncoder('A', input.nodes)
	reply.header('l', 4)
	timeOffset := reply.reserveInt()
	var elapsed time.Duration
	if s.Methods == nil {
		started := startClock()
		results := function.Call(arguments)
		elapsed = started.elapsed()
		reply.results(results)
	} else {
		elapsed = s.runClass(arguments, input, reply)
	}
	reply.setInt(timeOffset, elapsed.Nanoseconds())

	echoes := int(request[0])
	reply.header('l', echoes)
	for _, argument := range arguments[:echoes] {
		if kind := argument.Kind(); kind != reflect.Slice && kind != reflect.Pointer {
			// The caller cannot see a change to a number or a string.
			argument = reflect.Value{}
		}
		reply.value(argument, 0)
	}
	reply.ints(reply.nodes.table)
	reply.send()
}

// asObject returns a pointer to what a constructor made.
func asObject(made []reflect.Value) reflect.Value {
	if len(made) != 1 {
		panic(doesNotFit)
	}
	object := made[0]
	if object.Kind() != reflect.Pointer {
		object = reflect.New(made[0].Type())
		object.Elem().Set(made[0])
	}
	return object
}

// runClass makes an object, writes the result of each call, and returns the time that they took.
func (s *server) runClass(arguments []reflect.Value, input *decoder, reply *encoder) time.Duration {
	calls := input.openList()
	reply.header('l', calls)
	s.call = inConstructor
	started := startClock()
	made := reflect.ValueOf(s.Function).Call(arguments)
	// Reading the CPU time after every call would take longer than many calls do.
	wall := time.Since(started.wall)
	object := asObject(made)
	for s.call = 0; s.call < calls; s.call++ {
		count := input.openList() - 1
		method := s.Methods[input.value(reflect.TypeOf(0)).Int()]
		if method.Function == nil {
			panic(refusal{'F', "the class has no method `" + method.Name + "`"})
		}
		function := reflect.ValueOf(method.Function)
		if function.Type().In(0) != object.Type() {
			panic(doesNotFit)
		}
		values := append([]reflect.Value{object}, input.arguments(function.Type(), 1, count)...)
		before := time.Now()
		results := function.Call(values)
		wall += time.Since(before)
		reply.results(results)
		clear(reply.nodes.indices)
	}
	s.call = inNoCall
	return min(wall, started.elapsed())
}
