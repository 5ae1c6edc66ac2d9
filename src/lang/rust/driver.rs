//! The Rust driver: answers the judge's requests by calling one function.
//! `docs/architecture.md` describes the protocol.

use std::ffi::{c_int, c_long};
use std::fs::File;
use std::io::{self, BufReader, Read, Write};
use std::panic::{self, AssertUnwindSafe};
use std::sync::Mutex;

/// Names that solutions use without importing them.
pub mod prelude {
    pub use std::cmp::{max, min, Ordering, Reverse};
    pub use std::collections::{BTreeMap, BTreeSet, BinaryHeap, HashMap, HashSet, VecDeque};
}

const SIGABRT: c_int = 6;
const SIGTERM: c_int = 15;
const PROCESS_CPU_CLOCK: c_int = if cfg!(target_os = "macos") { 12 } else { 2 };

extern "C" {
    fn clock_gettime(clock: c_int, time: *mut [c_long; 2]) -> c_int;
    fn signal(signal: c_int, handler: Option<extern "C" fn(c_int)>) -> usize;
    fn raise(signal: c_int) -> c_int;
}

fn cpu_nanos() -> i64 {
    let mut time = [0; 2];
    // SAFETY: `time` has the layout of a `timespec`.
    unsafe { clock_gettime(PROCESS_CPU_CLOCK, &mut time) };
    (i128::from(time[0]) * 1_000_000_000 + i128::from(time[1])) as i64
}

extern "C" fn flush_and_die(number: c_int) {
    // Not async-signal-safe, but the process is ending, and the judge kills it if this hangs.
    let _ = io::stdout().flush();
    // SAFETY: `None` is the default action, which the raised signal then takes.
    unsafe {
        signal(number, None);
        raise(number);
    }
}

/// Why a call has no answer: a reply's status and message.
pub struct Refusal(u8, String);

pub struct Call {
    request: Vec<u8>,
    read: usize,
    reply: Vec<u8>,
    echoes: u8,
    started: i64,
}

impl Call {
    /// Starts the clock.
    pub fn start(&mut self) {
        self.started = cpu_nanos();
    }

    /// Stops the clock and replies. `arguments` are as the function left them.
    pub fn finish(&mut self, answer: &dyn Encode, arguments: &[&dyn Encode]) {
        let time = cpu_nanos() - self.started;
        self.reply.push(b'A');
        (time, answer, &arguments[..usize::from(self.echoes)]).encode(&mut self.reply);
    }

    fn take<const N: usize>(&mut self) -> [u8; N] {
        let mut bytes = [0; N];
        bytes.copy_from_slice(&self.request[self.read..self.read + N]);
        self.read += N;
        bytes
    }

    fn count(&mut self) -> usize {
        u32::from_le_bytes(self.take()) as usize
    }

    /// Reads a tag, which must be one of `tags`.
    fn tag(&mut self, tags: &[u8]) -> Result<u8, Refusal> {
        let [tag] = self.take();
        if tags.contains(&tag) {
            Ok(tag)
        } else {
            Err(Refusal(b'F', String::new()))
        }
    }

    fn character(&mut self) -> char {
        char::from_u32(u32::from_le_bytes(self.take())).unwrap_or_default()
    }
}

pub trait Decode: Sized {
    fn decode(call: &mut Call) -> Result<Self, Refusal>;

    /// An element of a packed list of integers.
    fn from_int(_: i64) -> Result<Self, Refusal> {
        Err(Refusal(b'F', String::new()))
    }
}

pub trait Encode {
    fn encode(&self, out: &mut Vec<u8>);

    /// The value, if its type always goes into a packed list of integers.
    fn as_int(&self) -> Option<i64> {
        None
    }
}

fn header(tag: u8, count: usize, out: &mut Vec<u8>) {
    out.push(tag);
    out.extend_from_slice(&(count as u32).to_le_bytes());
}

#[cold]
fn misfit(value: i64, ty: &str) -> Refusal {
    Refusal(b'E', format!("the argument {value} does not fit the declared type {ty}"))
}

macro_rules! integers {
    ($($ty:ty: $packs:expr),*) => {$(
        impl Decode for $ty {
            fn decode(call: &mut Call) -> Result<Self, Refusal> {
                call.tag(b"i")?;
                Self::from_int(i64::from_le_bytes(call.take()))
            }

            #[inline]
            fn from_int(value: i64) -> Result<Self, Refusal> {
                Self::try_from(value).map_err(|_| misfit(value, stringify!($ty)))
            }
        }

        impl Encode for $ty {
            fn encode(&self, out: &mut Vec<u8>) {
                match i64::try_from(*self) {
                    Ok(value) => {
                        out.push(b'i');
                        out.extend_from_slice(&value.to_le_bytes());
                    }
                    Err(_) => text(b'o', &self.to_string(), out),
                }
            }

            #[inline]
            fn as_int(&self) -> Option<i64> {
                $packs.then_some(*self as i64)
            }
        }
    )*};
}

integers!(i8: true, i16: true, i32: true, i64: true, isize: true, i128: false);
integers!(u8: true, u16: true, u32: true, u64: false, usize: false, u128: false);

macro_rules! floats {
    ($($ty:ty),*) => {$(
        impl Decode for $ty {
            fn decode(call: &mut Call) -> Result<Self, Refusal> {
                call.tag(b"d")?;
                Ok(f64::from_le_bytes(call.take()) as $ty)
            }
        }

        impl Encode for $ty {
            fn encode(&self, out: &mut Vec<u8>) {
                out.push(b'd');
                out.extend_from_slice(&f64::from(*self).to_le_bytes());
            }
        }
    )*};
}

floats!(f32, f64);

impl Decode for bool {
    fn decode(call: &mut Call) -> Result<Self, Refusal> {
        Ok(call.tag(b"tf")? == b't')
    }
}

impl Decode for char {
    fn decode(call: &mut Call) -> Result<Self, Refusal> {
        call.tag(b"c")?;
        Ok(call.character())
    }
}

impl Decode for String {
    fn decode(call: &mut Call) -> Result<Self, Refusal> {
        if call.tag(b"sc")? == b'c' {
            return Ok(call.character().to_string());
        }
        let length = call.count();
        call.read += length;
        Ok(String::from_utf8_lossy(&call.request[call.read - length..call.read]).into_owned())
    }
}

/// Leaks, which only rows such as those of `&[&str]` need: the judge replaces a worker that has grown.
impl Decode for &str {
    fn decode(call: &mut Call) -> Result<Self, Refusal> {
        Ok(String::decode(call)?.leak())
    }
}

impl<T: Decode> Decode for Vec<T> {
    fn decode(call: &mut Call) -> Result<Self, Refusal> {
        let packed = call.tag(b"lI")? == b'I';
        let count = call.count();
        let mut items = Vec::with_capacity(count);
        for _ in 0..count {
            items.push(if packed { T::from_int(i64::from_le_bytes(call.take()))? } else { T::decode(call)? });
        }
        Ok(items)
    }
}

fn text(tag: u8, text: &str, out: &mut Vec<u8>) {
    header(tag, text.len(), out);
    out.extend_from_slice(text.as_bytes());
}

impl Encode for () {
    fn encode(&self, out: &mut Vec<u8>) {
        out.push(b'n');
    }
}

impl Encode for bool {
    fn encode(&self, out: &mut Vec<u8>) {
        out.push(if *self { b't' } else { b'f' });
    }
}

impl Encode for char {
    fn encode(&self, out: &mut Vec<u8>) {
        header(b'c', *self as usize, out);
    }
}

impl Encode for str {
    fn encode(&self, out: &mut Vec<u8>) {
        text(b's', self, out);
    }
}

impl Encode for String {
    fn encode(&self, out: &mut Vec<u8>) {
        text(b's', self, out);
    }
}

impl<T: Encode> Encode for [T] {
    fn encode(&self, out: &mut Vec<u8>) {
        let packed = self.first().is_some_and(|item| item.as_int().is_some());
        header(if packed { b'I' } else { b'l' }, self.len(), out);
        for item in self {
            match item.as_int() {
                Some(value) => out.extend_from_slice(&value.to_le_bytes()),
                None => item.encode(out),
            }
        }
    }
}

impl<T: Encode> Encode for Vec<T> {
    fn encode(&self, out: &mut Vec<u8>) {
        self[..].encode(out);
    }
}

impl<T: Encode, const N: usize> Encode for [T; N] {
    fn encode(&self, out: &mut Vec<u8>) {
        self[..].encode(out);
    }
}

impl<T: Encode + ?Sized> Encode for &T {
    fn encode(&self, out: &mut Vec<u8>) {
        (**self).encode(out);
    }
}

/// Tuples of every length up to that of the names given, as lists.
macro_rules! tuples {
    () => {};
    ($first:ident $($rest:ident)*) => {
        impl<$first: Encode, $($rest: Encode),*> Encode for ($first, $($rest),*) {
            #[allow(non_snake_case)]
            fn encode(&self, out: &mut Vec<u8>) {
                let ($first, $($rest),*) = self;
                let items: &[&dyn Encode] = &[$first, $($rest),*];
                items.encode(out);
            }
        }
        tuples!($($rest)*);
    };
}

tuples!(A B C D E F G H I J K L);

/// The last panic's message, and its line if that is in the solution.
static PANIC: Mutex<(String, Vec<u32>)> = Mutex::new((String::new(), Vec::new()));

fn record_panics() {
    panic::set_hook(Box::new(|info| {
        let payload = info.payload();
        let message = payload.downcast_ref::<String>().map(String::as_str);
        let message = message.or(payload.downcast_ref().copied()).unwrap_or("no message");
        let line = info.location().filter(|place| place.file() == "solution.rs").map(|place| place.line());
        if let Ok(mut last) = PANIC.lock() {
            *last = (format!("panicked: {message}"), line.into_iter().collect());
        }
    }));
}

fn answer_requests(function: fn(&mut Call) -> Result<(), Refusal>) -> io::Result<()> {
    let path = |index| std::env::args_os().nth(index).unwrap_or_default();
    let mut requests = BufReader::with_capacity(1 << 16, File::open(path(1))?);
    let mut replies = File::options().write(true).open(path(2))?;
    replies.write_all(b"\x01\0\0\0H\x01\0\0\0R")?;
    let mut call = Call { request: Vec::new(), read: 0, reply: Vec::new(), echoes: 0, started: 0 };
    loop {
        let mut length = [0; 4];
        requests.read_exact(&mut length)?;
        call.request.resize(u32::from_le_bytes(length) as usize, 0);
        requests.read_exact(&mut call.request)?;
        // The arguments follow the number to echo and their list's header.
        (call.echoes, call.read) = (call.request[0], 6);
        call.reply.clear();
        call.reply.extend_from_slice(&[0; 4]);
        let failure = match panic::catch_unwind(AssertUnwindSafe(|| function(&mut call))) {
            Ok(result) => result.err().map(|Refusal(status, message)| (status, (message, Vec::new()))),
            Err(_) => Some((b'E', PANIC.lock().map(|last| last.clone()).unwrap_or_default())),
        };
        if let Some((status, details)) = failure {
            call.reply.push(status);
            details.encode(&mut call.reply);
        }
        let length = u32::try_from(call.reply.len() - 4).unwrap_or(u32::MAX);
        call.reply[..4].copy_from_slice(&length.to_le_bytes());
        io::stdout().flush()?;
        replies.write_all(&call.reply)?;
    }
}

/// Answers until the judge closes the channel.
pub fn serve(function: fn(&mut Call) -> Result<(), Refusal>) {
    record_panics();
    for number in [SIGABRT, SIGTERM] {
        // SAFETY: the handler has the signature that `signal` asks for.
        unsafe { signal(number, Some(flush_and_die)) };
    }
    match answer_requests(function) {
        Err(error) if error.kind() != io::ErrorKind::UnexpectedEof => eprintln!("driver: {error}"),
        _ => {}
    }
}
