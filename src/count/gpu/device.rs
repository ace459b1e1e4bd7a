//! Runs submissions through wgpu.

use std::collections::VecDeque;
use std::sync::{Arc, OnceLock, mpsc};
use std::time::{Duration, Instant};

use pollster::block_on;
use wgpu::BufferUsages;

use crate::count::gpu::card::{Card, Device, Failure};
use crate::count::gpu::host::{Adapter, Setup, Stage, Submission};

/// Between two looks at whether a report has come.
const SHORTEST_PAUSE: Duration = Duration::from_millis(1);
/// A device that has not answered for this long is taken for lost.
const PATIENCE: Duration = Duration::from_secs(60);

pub(crate) fn find() -> Vec<Card> {
    adapters().into_iter().map(card_of).collect()
}

pub(super) fn adapters() -> Vec<wgpu::Adapter> {
    let descriptor = wgpu::InstanceDescriptor::new_without_display_handle();
    let instance = wgpu::Instance::new(wgpu::InstanceDescriptor { flags: wgpu::InstanceFlags::empty(), ..descriptor });
    let mut adapters = block_on(instance.enumerate_adapters(wgpu::Backends::PRIMARY));
    // A card with two drivers is listed by both.
    let mut places = std::collections::HashSet::new();
    adapters.retain(|adapter| {
        let place = adapter.get_info().device_pci_bus_id;
        place.is_empty() || places.insert(place)
    });
    adapters
}

fn card_of(found: wgpu::Adapter) -> Card {
    let (info, limits) = (found.get_info(), found.limits());
    let adapter = Adapter {
        name: info.name,
        is_software: info.device_type == wgpu::DeviceType::Cpu,
        binding_bytes: limits.max_storage_buffer_binding_size.min(limits.max_buffer_size) as f64,
        workgroup_bytes: limits.max_compute_workgroup_storage_size,
    };
    Card { adapter, open: Box::new(move |setup| Ok(Box::new(WgpuDevice::open(&found, setup)?))) }
}

pub(super) struct WgpuDevice {
    pub device: wgpu::Device,
    queue: wgpu::Queue,
    buffers: Vec<wgpu::Buffer>,
    stages: Vec<(wgpu::ComputePipeline, wgpu::BindGroup)>,
    in_flight: VecDeque<Readback>,
    /// The first error of the device.
    failure: Arc<OnceLock<Failure>>,
}

/// The copy of a submission's report that the host can read.
struct Readback {
    buffer: wgpu::Buffer,
    mapped: mpsc::Receiver<Result<(), wgpu::BufferAsyncError>>,
}

impl WgpuDevice {
    pub fn open(adapter: &wgpu::Adapter, setup: &Setup) -> Result<Self, Failure> {
        let descriptor = wgpu::DeviceDescriptor { required_limits: adapter.limits(), ..Default::default() };
        let (device, queue) = block_on(adapter.request_device(&descriptor)).map_err(|error| error.to_string())?;
        // Without a handler, wgpu panics at an error.
        let failure = Arc::new(OnceLock::new());
        let (on_error, on_loss) = (failure.clone(), failure.clone());
        device.on_uncaptured_error(Arc::new(move |error| _ = on_error.set(error.to_string())));
        device.set_device_lost_callback(move |_, cause| _ = on_loss.set(format!("the device was lost: {cause}")));

        let usage = BufferUsages::STORAGE | BufferUsages::COPY_SRC | BufferUsages::COPY_DST | BufferUsages::INDIRECT;
        let buffers = Vec::from_iter(setup.buffer_bytes.iter().map(|&bytes| create_buffer(&device, bytes, usage)));
        let stages = setup.stages.iter().map(|stage| create_stage(&device, stage, &buffers)).collect();
        let opened = Self { device, queue, buffers, stages, in_flight: VecDeque::new(), failure };
        opened.check()?;
        Ok(opened)
    }

    fn check(&self) -> Result<(), Failure> {
        // wgpu spreads an error and its causes over several lines.
        self.failure.get().map_or(Ok(()), |cause| Err(Vec::from_iter(cause.split_whitespace()).join(" ")))
    }
}

impl Device for WgpuDevice {
    fn submit(&mut self, submission: &Submission) {
        let [input, report, buckets, .., launch] = &self.buffers[..] else { unreachable!("a setup has these buffers") };
        self.queue.write_buffer(input, 0, &Vec::from_iter(submission.input.iter().flat_map(|word| word.to_le_bytes())));
        let mut encoder = self.device.create_command_encoder(&Default::default());
        encoder.clear_buffer(report, 0, None);
        encoder.clear_buffer(buckets, 0, Some(submission.bucket_bytes.into()));
        let mut pass = encoder.begin_compute_pass(&Default::default());
        for (index, (pipeline, bindings)) in self.stages.iter().enumerate() {
            pass.set_pipeline(pipeline);
            pass.set_bind_group(0, bindings, &[]);
            match submission.widths.get(index) {
                Some(&width) => pass.dispatch_workgroups(width, submission.halves, 1),
                None => pass.dispatch_workgroups_indirect(launch, 0),
            }
        }
        drop(pass);
        let usage = BufferUsages::MAP_READ | BufferUsages::COPY_DST;
        let buffer = create_buffer(&self.device, submission.report_bytes, usage);
        encoder.copy_buffer_to_buffer(report, 0, &buffer, 0, u64::from(submission.report_bytes));
        self.queue.submit([encoder.finish()]);
        let (sender, mapped) = mpsc::channel();
        buffer.map_async(wgpu::MapMode::Read, .., move |result| _ = sender.send(result));
        self.in_flight.push_back(Readback { buffer, mapped });
    }

    fn receive(&mut self) -> Result<Vec<u32>, Failure> {
        let Readback { buffer, mapped } = self.in_flight.pop_front().expect("a submission is in flight");
        let start = Instant::now();
        // `Device::poll` panics if the device is lost. An empty submission polls too, and reports that as an error.
        let mapping = loop {
            self.queue.submit([]);
            self.check()?;
            if let Ok(mapping) = mapped.recv_timeout(SHORTEST_PAUSE.max(start.elapsed() / 20)) {
                break mapping;
            } else if start.elapsed() >= PATIENCE {
                // Dropping the queue would wait for the work that hangs.
                std::mem::forget(self.queue.clone());
                return Err("it does not answer".into());
            }
        };
        mapping.map_err(|error| error.to_string())?;
        let report = buffer.get_mapped_range(..).map_err(|error| error.to_string())?;
        Ok(report.as_chunks().0.iter().map(|&bytes| u32::from_le_bytes(bytes)).collect())
    }
}

fn create_buffer(device: &wgpu::Device, bytes: u32, usage: BufferUsages) -> wgpu::Buffer {
    device.create_buffer(&wgpu::BufferDescriptor { label: None, size: bytes.into(), usage, mapped_at_creation: false })
}

fn create_stage(
    device: &wgpu::Device,
    Stage { source, bindings }: &Stage,
    buffers: &[wgpu::Buffer],
) -> (wgpu::ComputePipeline, wgpu::BindGroup) {
    let source = wgpu::ShaderSource::Wgsl(source.into());
    // The shaders write all workgroup memory that they read.
    let options = wgpu::PipelineCompilationOptions { constants: &[], zero_initialize_workgroup_memory: false };
    let pipeline = device.create_compute_pipeline(&wgpu::ComputePipelineDescriptor {
        label: None,
        layout: None,
        module: &device.create_shader_module(wgpu::ShaderModuleDescriptor { label: None, source }),
        entry_point: None,
        compilation_options: options,
        cache: None,
    });
    let entry = |&binding| wgpu::BindGroupEntry { binding, resource: buffers[binding as usize].as_entire_binding() };
    let (layout, entries) = (pipeline.get_bind_group_layout(0), Vec::from_iter(bindings.iter().map(entry)));
    (pipeline, device.create_bind_group(&wgpu::BindGroupDescriptor { label: None, layout: &layout, entries: &entries }))
}
