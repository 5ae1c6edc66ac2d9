//! Converts between the protocol's values and whichever Rust types a solution declares.

use crate::table::NodeTables;

/// Why a call has no answer: the status and the message of the reply.
pub struct Refusal {
    pub(crate) status: u8,
    pub(crate) message: String,
}

impl Refusal {
    /// The declared types cannot take the arguments.
    fn misfit() -> Self {
        Refusal { status: b'F', message: String::new() }
    }
}

/// The bytes of one request and its reply.
#[derive(Default)]
pub struct Wire {
    pub(crate) request: Vec<u8>,
    read: usize,
    pub(crate) reply: Vec<u8>,
    pub(crate) nodes: NodeTables,
}

impl Wire {
    /// Reads up to the first argument, and returns how many of the arguments the reply must send back.
    pub(crate) fn open_request(&mut self) -> Result<usize, Refusal> {
        self.read = 0;
        self.reply.clear();
        self.reply.extend_from_slice(&[0; 4]);
        let [echoes] = self.take();
        self.open_list()?;
        self.nodes = NodeTables::new(Vec::decode(self)?);
        self.open_list()?;
        Ok(usize::from(echoes))
    }

    /// Returns the length of the list.
    pub(crate) fn open_list(&mut self) -> Result<usize, Refusal> {
        self.tag(b"lI")?;
        Ok(self.count())
    }

    /// Reads a node's index in the request, or a null pointer.
    pub(crate) fn node_index(&mut self) -> Result<Option<usize>, Refusal> {
        Ok((self.tag(b"pn")? == b'p').then(|| self.count()))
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
            Err(Refusal::misfit())
        }
    }

    fn character(&mut self) -> char {
        char::from_u32(u32::from_le_bytes(self.take())).unwrap_or_default()
    }

    pub(crate) fn header(&mut self, tag: u8, count: usize) {
        self.reply.push(tag);
        self.reply.extend_from_slice(&(count as u32).to_le_bytes());
    }

    fn text(&mut self, tag: u8, text: &str) {
        self.header(tag, text.len());
        self.reply.extend_from_slice(text.as_bytes());
    }

    /// Writes a node's index in the reply, or a null pointer.
    pub(crate) fn node(&mut self, index: Option<usize>) {
        match index {
            Some(index) => self.header(b'p', index),
            None => self.reply.push(b'n'),
        }
    }

    pub(crate) fn write_node_table(&mut self) {
        let table = std::mem::take(&mut self.nodes).reply;
        self.header(b'I', table.len());
        self.reply.extend(table.into_iter().flat_map(i64::to_le_bytes));
    }
}

pub trait Decode: Sized {
    fn decode(wire: &mut Wire) -> Result<Self, Refusal>;

    /// Converts the bytes of a packed list of integers.
    fn from_ints(bytes: &[u8]) -> Result<Vec<Self>, Refusal> {
        bytes.is_empty().then(Vec::new).ok_or_else(Refusal::misfit)
    }

    /// What the caller still sees after it has passed this by value. Only nodes have such a view.
    fn callers_view(&self) -> Option<Self> {
        None
    }
}

pub trait Encode {
    fn encode(&self, wire: &mut Wire);

    /// The value, if its type always goes into a packed list of integers.
    fn as_int(&self) -> Option<i64> {
        None
    }

    /// Drops the nodes inside one at a time.
    fn unlink(&mut self) {}
}

/// The caller's view of an argument. If there is none, it is sent as "no value".
pub struct Kept<T>(pub(crate) Option<T>);

impl<T: Encode> Encode for Kept<T> {
    fn encode(&self, wire: &mut Wire) {
        match &self.0 {
            Some(view) => view.encode(wire),
            None => wire.reply.push(b'n'),
        }
    }

    fn unlink(&mut self) {
        self.0.iter_mut().for_each(T::unlink);
    }
}

#[inline]
fn ints(bytes: &[u8]) -> impl Iterator<Item = i64> + '_ {
    bytes.chunks_exact(8).map(|number| i64::from_le_bytes(number.try_into().unwrap_or_default()))
}

#[cold]
fn out_of_range(value: i64, ty: &str) -> Refusal {
    Refusal { status: b'E', message: format!("the argument {value} does not fit the declared type {ty}") }
}

macro_rules! integers {
    ($($ty:ty: $packs:expr),*) => {$(
        impl Decode for $ty {
            fn decode(wire: &mut Wire) -> Result<Self, Refusal> {
                wire.tag(b"i")?;
                let value = i64::from_le_bytes(wire.take());
                Self::try_from(value).map_err(|_| out_of_range(value, stringify!($ty)))
            }

            fn from_ints(bytes: &[u8]) -> Result<Vec<Self>, Refusal> {
                match ints(bytes).find(|value| Self::try_from(*value).is_err()) {
                    Some(value) => Err(out_of_range(value, stringify!($ty))),
                    None => Ok(ints(bytes).map(|value| value as Self).collect()),
                }
            }
        }

        impl Encode for $ty {
            fn encode(&self, wire: &mut Wire) {
                match i64::try_from(*self) {
                    Ok(value) => {
                        wire.reply.push(b'i');
                        wire.reply.extend_from_slice(&value.to_le_bytes());
                    }
                    Err(_) => wire.text(b'o', &self.to_string()),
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
            fn decode(wire: &mut Wire) -> Result<Self, Refusal> {
                wire.tag(b"d")?;
                Ok(f64::from_le_bytes(wire.take()) as $ty)
            }
        }

        impl Encode for $ty {
            fn encode(&self, wire: &mut Wire) {
                wire.reply.push(b'd');
                wire.reply.extend_from_slice(&f64::from(*self).to_le_bytes());
            }
        }
    )*};
}

floats!(f32, f64);

impl Decode for bool {
    fn decode(wire: &mut Wire) -> Result<Self, Refusal> {
        Ok(wire.tag(b"tf")? == b't')
    }
}

impl Decode for char {
    fn decode(wire: &mut Wire) -> Result<Self, Refusal> {
        wire.tag(b"c")?;
        Ok(wire.character())
    }
}

impl Decode for String {
    fn decode(wire: &mut Wire) -> Result<Self, Refusal> {
        if wire.tag(b"sc")? == b'c' {
            return Ok(wire.character().to_string());
        }
        let length = wire.count();
        wire.read += length;
        String::from_utf8(wire.request[wire.read - length..wire.read].to_vec()).map_err(|_| Refusal::misfit())
    }
}

/// Only a type such as `&[&str]` needs this. It leaks, and the judge replaces a worker that has grown.
impl Decode for &str {
    fn decode(wire: &mut Wire) -> Result<Self, Refusal> {
        Ok(String::decode(wire)?.leak())
    }
}

impl<T: Decode> Decode for Vec<T> {
    fn decode(wire: &mut Wire) -> Result<Self, Refusal> {
        let packed = wire.tag(b"lI")? == b'I';
        let count = wire.count();
        if packed {
            wire.read += 8 * count;
            return T::from_ints(&wire.request[wire.read - 8 * count..wire.read]);
        }
        let mut items = Vec::with_capacity(count);
        for _ in 0..count {
            items.push(T::decode(wire)?);
        }
        Ok(items)
    }

    fn callers_view(&self) -> Option<Self> {
        self.iter().map(T::callers_view).collect()
    }
}

impl Encode for () {
    fn encode(&self, wire: &mut Wire) {
        wire.reply.push(b'n');
    }
}

impl Encode for bool {
    fn encode(&self, wire: &mut Wire) {
        wire.reply.push(if *self { b't' } else { b'f' });
    }
}

impl Encode for char {
    fn encode(&self, wire: &mut Wire) {
        wire.header(b'c', *self as usize);
    }
}

impl Encode for str {
    fn encode(&self, wire: &mut Wire) {
        wire.text(b's', self);
    }
}

impl Encode for String {
    fn encode(&self, wire: &mut Wire) {
        wire.text(b's', self);
    }
}

impl<T: Encode> Encode for [T] {
    fn encode(&self, wire: &mut Wire) {
        let packed = self.first().is_some_and(|item| item.as_int().is_some());
        wire.header(if packed { b'I' } else { b'l' }, self.len());
        if !packed {
            return self.iter().for_each(|item| item.encode(wire));
        }
        let start = wire.reply.len();
        wire.reply.resize(start + 8 * self.len(), 0);
        for (slot, item) in wire.reply[start..].chunks_exact_mut(8).zip(self) {
            slot.copy_from_slice(&item.as_int().unwrap_or_default().to_le_bytes());
        }
    }
}

impl<T: Encode> Encode for Vec<T> {
    fn encode(&self, wire: &mut Wire) {
        self[..].encode(wire);
    }

    fn unlink(&mut self) {
        self.iter_mut().for_each(T::unlink);
    }
}

impl<T: Encode, const N: usize> Encode for [T; N] {
    fn encode(&self, wire: &mut Wire) {
        self[..].encode(wire);
    }
}

impl<T: Encode + ?Sized> Encode for &T {
    fn encode(&self, wire: &mut Wire) {
        (**self).encode(wire);
    }
}

/// Encodes tuples as lists, for every length up to the number of names given.
macro_rules! tuples {
    () => {};
    ($first:ident $($rest:ident)*) => {
        impl<$first: Encode, $($rest: Encode),*> Encode for ($first, $($rest),*) {
            #[allow(non_snake_case)]
            fn encode(&self, wire: &mut Wire) {
                let ($first, $($rest),*) = self;
                let items: &[&dyn Encode] = &[$first, $($rest),*];
                items.encode(wire);
            }
        }
        tuples!($($rest)*);
    };
}

tuples!(A B C D E F G H I J K L);
