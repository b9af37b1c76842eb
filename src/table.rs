//! Memory for the big tables. On Linux it comes in huge pages: faulting in small ones takes a
//! quarter of the time of `threshold`.

use std::alloc::{self, Layout};
use std::ops::{Deref, DerefMut, Range};
use std::slice;

use crate::Error;

const HUGE_PAGE: usize = 2 << 20;
/// Below this many bytes, clearing a huge page costs more than it saves.
const WORTH_A_HUGE_PAGE: usize = 256 << 10;
const CACHE_LINE: usize = 64;

/// A `Box<[u32]>`, aligned for speed.
pub(crate) struct Table {
    /// Longer than the table, so that an aligned part can be picked. Asking the allocator for the
    /// alignment would make it clear memory that the system has cleared already.
    memory: Vec<u32>,
    used: Range<usize>,
}

impl Table {
    pub fn zeroed(length: usize) -> Result<Self, Error> {
        let is_huge = cfg!(target_os = "linux") && length >= WORTH_A_HUGE_PAGE / size_of::<u32>();
        let alignment = if is_huge { HUGE_PAGE } else { CACHE_LINE };
        let per_step = alignment / size_of::<u32>();
        let padded = length.next_multiple_of(per_step);
        let mut memory = zeros(padded + per_step)?;
        let start = memory.as_ptr().addr().wrapping_neg() % alignment / size_of::<u32>();
        if is_huge {
            ask_for_huge_pages(&mut memory[start..][..padded]);
        }
        Ok(Self { memory, used: start..start + length })
    }

    /// The same memory, byte by byte.
    pub fn bytes(&self) -> &[u8] {
        // SAFETY: the numbers are initialised, and every byte of one is a valid `u8`.
        unsafe { slice::from_raw_parts(self.as_ptr().cast(), size_of_val(&**self)) }
    }

    pub fn bytes_mut(&mut self) -> &mut [u8] {
        let length = size_of_val(&**self);
        // SAFETY: as in `bytes`; the borrow is unique, and any bytes make a valid `u32`.
        unsafe { slice::from_raw_parts_mut(self.as_mut_ptr().cast(), length) }
    }
}

/// `vec![0; length]`, but for the error. Zeros that are never touched take no memory.
pub(crate) fn zeros(length: usize) -> Result<Vec<u32>, Error> {
    assert!(length > 0);
    let layout = Layout::array::<u32>(length).map_err(|_| Error::OutOfMemory)?;
    // SAFETY: the layout's size is not zero.
    let start = unsafe { alloc::alloc_zeroed(layout) };
    if start.is_null() {
        return Err(Error::OutOfMemory);
    }
    // SAFETY: the global allocator gave this array of `length` numbers, and all are initialised.
    Ok(unsafe { Vec::from_raw_parts(start.cast(), length, length) })
}

fn ask_for_huge_pages(_pages: &mut [u32]) {
    #[cfg(target_os = "linux")]
    {
        const MADV_HUGEPAGE: i32 = 14;
        unsafe extern "C" {
            fn madvise(start: *mut u32, length: usize, advice: i32) -> i32;
        }
        // SAFETY: the range is borrowed, and this advice changes no content.
        unsafe { madvise(_pages.as_mut_ptr(), size_of_val(_pages), MADV_HUGEPAGE) };
    }
}

impl Deref for Table {
    type Target = [u32];

    fn deref(&self) -> &[u32] {
        &self.memory[self.used.clone()]
    }
}

impl DerefMut for Table {
    fn deref_mut(&mut self) -> &mut [u32] {
        &mut self.memory[self.used.clone()]
    }
}

impl Clone for Table {
    fn clone(&self) -> Self {
        let mut copy = Self::zeroed(self.len())
            .unwrap_or_else(|_| alloc::handle_alloc_error(Layout::for_value(&**self)));
        copy.copy_from_slice(self);
        copy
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
    #[cfg(target_arch = "aarch64")]
    // SAFETY: every 64-bit ARM CPU has this instruction, and it never faults.
    unsafe {
        std::arch::asm!("prfm pldl1keep, [{}]", in(reg) _address, options(readonly, nostack, preserves_flags));
    }
}
