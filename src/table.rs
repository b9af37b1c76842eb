//! Memory for the big tables. On Linux it comes in huge pages: faulting in small ones takes a
//! quarter of the time of `threshold`.

use std::alloc::{self, Layout};
use std::ops::{Deref, DerefMut};
use std::ptr::NonNull;
use std::slice;

use crate::Error;

const HUGE_PAGE: usize = 2 << 20;
/// Below this many bytes, clearing a huge page costs more than it saves.
const WORTH_A_HUGE_PAGE: usize = 256 << 10;
const CACHE_LINE: usize = 64;

/// A `Box<[u32]>`, aligned for speed.
pub(crate) struct Table {
    start: NonNull<u32>,
    length: usize,
    layout: Layout,
}

// SAFETY: a table alone owns its numbers, as a box would.
unsafe impl Send for Table {}
// SAFETY: a shared table gives out only shared references.
unsafe impl Sync for Table {}

impl Table {
    pub fn zeroed(length: usize) -> Result<Self, Error> {
        let bytes = length.max(1).checked_mul(size_of::<u32>()).ok_or(Error::OutOfMemory)?;
        let is_huge = cfg!(target_os = "linux") && bytes >= WORTH_A_HUGE_PAGE;
        let layout = Layout::from_size_align(bytes, if is_huge { HUGE_PAGE } else { CACHE_LINE });
        let layout = layout.map_err(|_| Error::OutOfMemory)?.pad_to_align();
        // SAFETY: the layout's size is not zero.
        let start = NonNull::new(unsafe { alloc::alloc(layout) }).ok_or(Error::OutOfMemory)?;
        #[cfg(target_os = "linux")]
        if is_huge {
            const MADV_HUGEPAGE: i32 = 14;
            unsafe extern "C" {
                fn madvise(start: NonNull<u8>, length: usize, advice: i32) -> i32;
            }
            // SAFETY: the range is the new allocation, and this advice changes no content.
            unsafe { madvise(start, layout.size(), MADV_HUGEPAGE) };
        }
        // SAFETY: the allocation has at least this many bytes.
        unsafe { start.write_bytes(0, bytes) };
        Ok(Self { start: start.cast(), length, layout })
    }

    /// The same memory, byte by byte.
    pub fn bytes(&self) -> &[u8] {
        // SAFETY: the numbers are initialised, and every byte of one is a valid `u8`.
        unsafe { slice::from_raw_parts(self.start.cast().as_ptr(), size_of_val(&**self)) }
    }

    pub fn bytes_mut(&mut self) -> &mut [u8] {
        // SAFETY: as in `bytes`; the borrow is unique, and any bytes make a valid `u32`.
        unsafe { slice::from_raw_parts_mut(self.start.cast().as_ptr(), size_of_val(&**self)) }
    }
}

impl Deref for Table {
    type Target = [u32];

    fn deref(&self) -> &[u32] {
        // SAFETY: `zeroed` allocated and initialised `length` aligned numbers.
        unsafe { slice::from_raw_parts(self.start.as_ptr(), self.length) }
    }
}

impl DerefMut for Table {
    fn deref_mut(&mut self) -> &mut [u32] {
        // SAFETY: as in `deref`, and the borrow is unique.
        unsafe { slice::from_raw_parts_mut(self.start.as_ptr(), self.length) }
    }
}

impl Clone for Table {
    fn clone(&self) -> Self {
        let mut copy =
            Self::zeroed(self.length).unwrap_or_else(|_| alloc::handle_alloc_error(self.layout));
        copy.copy_from_slice(self);
        copy
    }
}

impl Drop for Table {
    fn drop(&mut self) {
        // SAFETY: `zeroed` allocated this pointer with this layout.
        unsafe { alloc::dealloc(self.start.cast().as_ptr(), self.layout) }
    }
}

/// Starts to bring `items[index]` into the cache, and does not wait for it. Any index will do.
#[inline(always)]
pub(crate) fn prefetch<T>(items: &[T], index: usize) {
    let _address = items.as_ptr().wrapping_add(index);
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 CPU has this instruction, and it never faults.
    unsafe {
        std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(_address.cast());
    }
}
